import { z } from 'zod';
import { listMembers } from './member-list';
import { leaveCampaign, removeMember, setRole } from './members';
import { endingWaits } from '../character/hold-turns';
import { idInput } from '../../trpc/inputs';
import {
  gmProcedure,
  gmSeatProcedure,
  owningGmProcedure,
  router,
  seatProcedure,
} from '../../trpc/procedures';

const byMember = z.object({ memberId: idInput });

export const memberRouter = router({
  list: gmProcedure.query(({ ctx }) => listMembers(ctx.runtime.db, ctx.seat.campaignId)),

  setRole: owningGmProcedure
    .input(byMember.extend({ role: z.enum(['gm', 'player'], 'A role is gm or player.') }))
    .mutation(({ ctx, input }) =>
      endingWaits(ctx, () => setRole(ctx.runtime, ctx.seat, input.memberId, input.role)),
    ),

  remove: gmSeatProcedure
    .input(byMember)
    .mutation(({ ctx, input }) =>
      endingWaits(ctx, () => removeMember(ctx.runtime, ctx.seat, input.memberId)),
    ),

  leave: seatProcedure.mutation(({ ctx }) => endingWaits(ctx, () => leaveCampaign(ctx.runtime, ctx.seat))),
});
