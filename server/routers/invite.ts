import { z } from 'zod';
import { acceptInvite, previewInvite, viewInvite } from '../services/invites';
import { gmProcedure, publicProcedure, router, userProcedure } from './trpc';

const byToken = z.object({
  token: z.string().regex(/^[\w-]{1,64}$/, 'This invite link is damaged. Ask your GM to send it again.'),
});

export const inviteRouter = router({
  get: gmProcedure.query(({ ctx }) => viewInvite(ctx.runtime, ctx.seat.campaignId)),

  preview: publicProcedure
    .input(byToken)
    .query(({ ctx, input }) => previewInvite(ctx.runtime.db, input.token, ctx.user?.id)),

  accept: userProcedure
    .input(byToken)
    .mutation(({ ctx, input }) => acceptInvite(ctx.runtime, input.token, ctx.user.id)),
});
