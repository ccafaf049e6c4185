import { z } from 'zod';
import { FINISHED } from '@/lib/views/place';
import { idInput, wholeInput } from '../../trpc/inputs';
import { gmProcedure, memberProcedure, ownerProcedure, router } from '../../trpc/procedures';
import { endingWaits } from '../character/hold-turns';
import { excuse, release, viewHold, viewOwnHold } from './hold';

export const holdRouter = router({
  get: memberProcedure.query(({ ctx }) => viewHold(ctx.runtime.db, ctx.seat)),

  own: ownerProcedure.query(({ ctx }) => viewOwnHold(ctx.runtime.db, ctx.seat, ctx.characterId)),

  release: gmProcedure
    .input(z.object({ rank: wholeInput('A place', 1, FINISHED - 1) }))
    .mutation(({ ctx, input }) => endingWaits(ctx, () => release(ctx.runtime.db, ctx.seat, input.rank))),

  excuse: gmProcedure
    .input(z.object({ memberId: idInput, excused: z.boolean() }))
    .mutation(({ ctx, input }) =>
      endingWaits(ctx, () => excuse(ctx.runtime.db, ctx.seat, input.memberId, input.excused)),
    ),
});
