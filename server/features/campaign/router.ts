import { z } from 'zod';
import { writeRulebook } from '@/lib/packs/rulebook';
import { houseValuesSchema } from '@/lib/ledger/file';
import { glossaryFor } from '@/lib/views/glossary';
import { withPauses } from '../../pauses';
import { archiveCampaign, deleteCampaign } from './campaign-end';
import { currentGame } from '../rules/campaign-rules';
import { createCampaign, listCampaigns, updateCampaign, viewCampaign } from './campaigns';
import { handOverCampaign } from '../members/members';
import { endingWaits } from '../character/hold-turns';
import { viewParty } from '../party/party';
import { MODES } from '../../access/policy';
import { viewProgress } from '../party/progress';
import { listOlderRules, listRuleChanges } from './rule-history';
import {
  idInput,
  lineInput,
  nameInput,
  orderInput,
  rowInput,
  seenInput,
  textInput,
  wholeInput,
} from '../../trpc/inputs';
import {
  gmProcedure,
  memberProcedure,
  owningGmProcedure,
  router,
  userProcedure,
} from '../../trpc/procedures';

const name = nameInput('A campaign’s name');
const briefing = textInput('A briefing');

const policy = z
  .strictObject({
    mode: z.enum(MODES),
    mulligans: wholeInput('The number of mulligans', 0, 100),
    maxCharacters: wholeInput('The cap on characters', 1, 1_000).nullable(),
    maxAttempts: wholeInput('The cap on attempts', 1, 1_000).nullable(),
    startingLevel: z.number(),
    typedDice: z.boolean(),
    openSheets: z.boolean(),
    openTable: z.boolean(),
    holdChapters: z.boolean(),
  })
  .partial();

export const campaignRouter = router({
  list: userProcedure.query(({ ctx }) => listCampaigns(ctx.runtime.db, ctx.user.id)),

  create: userProcedure
    .input(
      z.object({
        name,
        system: z.string(),
        game: z.string().optional(),
        briefing: briefing.default(''),
        publicBriefing: z.boolean().default(false),
        houseRules: houseValuesSchema.default({}),
        policy: policy.optional(),
        order: orderInput,
      }),
    )
    .mutation(({ ctx, input }) => createCampaign(ctx.runtime.db, ctx.user.id, input)),

  get: memberProcedure.query(({ ctx }) => viewCampaign(ctx.runtime.db, ctx.seat)),

  /** What a character started now would be pinned to, for a browser to practise under. */
  rules: memberProcedure.query(
    async ({ ctx }) => (await currentGame(ctx.runtime.db, ctx.seat.campaignId)).rules,
  ),

  rulebook: memberProcedure.query(async ({ ctx }) =>
    withPauses(writeRulebook(await currentGame(ctx.runtime.db, ctx.seat.campaignId))),
  ),

  glossary: memberProcedure.query(async ({ ctx }) =>
    glossaryFor(await currentGame(ctx.runtime.db, ctx.seat.campaignId)),
  ),

  party: memberProcedure.query(({ ctx }) => viewParty(ctx.runtime.db, ctx.seat)),

  progress: memberProcedure.query(({ ctx }) => viewProgress(ctx.runtime.db, ctx.seat)),

  update: gmProcedure
    .input(
      z
        .object({ name, briefing, publicBriefing: z.boolean(), houseRules: houseValuesSchema, policy })
        .partial()
        .extend({ seen: seenInput }),
    )
    .mutation(({ ctx, input: { campaignId, seen, ...details } }) =>
      endingWaits(ctx, () => updateCampaign(ctx.runtime, ctx.seat, details, seen)),
    ),

  ruleChanges: gmProcedure
    .input(z.object({ cursor: rowInput.nullish() }))
    .query(({ ctx, input }) => listRuleChanges(ctx.runtime.db, input.campaignId, input.cursor ?? undefined)),

  olderRules: gmProcedure.query(({ ctx }) => listOlderRules(ctx.runtime.db, ctx.seat.campaignId)),

  handOver: owningGmProcedure
    .input(z.object({ to: idInput }))
    .mutation(({ ctx, input }) => handOverCampaign(ctx.runtime, ctx.seat, input.to)),

  archive: owningGmProcedure
    .input(z.object({ archived: z.boolean() }))
    .mutation(({ ctx, input }) => archiveCampaign(ctx.runtime, input.campaignId, input.archived)),

  delete: owningGmProcedure
    .input(z.object({ name: lineInput('A campaign’s name') }))
    .mutation(({ ctx, input }) => deleteCampaign(ctx.runtime, input.campaignId, input.name)),
});
