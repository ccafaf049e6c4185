import { z } from 'zod';
import { houseValuesSchema } from '@/lib/ledger/file';
import { createCampaign, listCampaigns, updateCampaign, viewCampaign } from '../services/campaigns';
import { viewParty } from '../services/party';
import { nameInput, textInput } from './inputs';
import { gmProcedure, memberProcedure, router, userProcedure } from './trpc';

const name = nameInput('A campaign’s name');
const briefing = textInput('A briefing');

export const campaignRouter = router({
  list: userProcedure.query(({ ctx }) => listCampaigns(ctx.runtime.db, ctx.user.id)),

  create: userProcedure
    .input(
      z.object({
        name,
        system: z.string(),
        briefing: briefing.default(''),
        houseRules: houseValuesSchema.default({}),
      }),
    )
    .mutation(({ ctx, input }) => createCampaign(ctx.runtime.db, ctx.user.id, input)),

  get: memberProcedure.query(({ ctx }) => viewCampaign(ctx.runtime.db, ctx.seat)),

  party: memberProcedure.query(({ ctx }) => viewParty(ctx.runtime.db, ctx.seat.campaignId)),

  update: gmProcedure
    .input(z.object({ name, briefing, houseRules: houseValuesSchema }).partial())
    .mutation(async ({ ctx, input: { campaignId, ...details } }) => {
      await updateCampaign(ctx.runtime, campaignId, details);
      return viewCampaign(ctx.runtime.db, ctx.seat);
    }),
});
