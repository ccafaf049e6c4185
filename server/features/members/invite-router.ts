import { z } from 'zod';
import { createInvite, revokeInvite, viewInvites } from './invites';
import { acceptInvite, previewInvite } from './joining';
import { createSeatLink, revokeSeatLink } from './seat-links';
import { idInput, orderInput, wholeInput } from '../../trpc/inputs';
import { gmProcedure, gmSeatProcedure, publicProcedure, router, userProcedure } from '../../trpc/procedures';

const byToken = z.object({
  token: z.string().regex(/^[\w-]{1,64}$/, 'This invite link is damaged. Ask your GM to send it again.'),
});

const byMember = z.object({ memberId: idInput });

export const inviteRouter = router({
  get: gmProcedure.query(({ ctx }) => viewInvites(ctx.runtime, ctx.seat.campaignId)),

  /** With null for its hours, a link lasts until it is revoked. */
  create: gmProcedure
    .input(
      z.object({
        hours: wholeInput('The life of a link, in hours,', 1, 365 * 24).nullable(),
        order: orderInput,
      }),
    )
    .mutation(({ ctx, input }) => createInvite(ctx.runtime, input.campaignId, input.hours, input.order)),

  revoke: gmSeatProcedure
    .input(byToken)
    .mutation(({ ctx, input }) => revokeInvite(ctx.runtime, input.campaignId, input.token)),

  createForSeat: gmProcedure
    .input(byMember)
    .mutation(({ ctx, input }) => createSeatLink(ctx.runtime, ctx.seat, input.memberId)),

  revokeForSeat: gmSeatProcedure
    .input(byMember)
    .mutation(({ ctx, input }) => revokeSeatLink(ctx.runtime, input.campaignId, input.memberId)),

  preview: publicProcedure
    .input(byToken)
    .query(({ ctx, input }) => previewInvite(ctx.runtime.db, input.token, ctx.user?.id)),

  accept: userProcedure
    .input(byToken)
    .mutation(({ ctx, input }) => acceptInvite(ctx.runtime, input.token, ctx.user.id)),
});
