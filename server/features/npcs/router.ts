import { z } from 'zod';
import { wishable } from '@/lib/lab/wishes';
import { LIMITS } from '@/lib/limits';
import { currentGame } from '../rules/campaign-rules';
import { makeCrew } from './crew';
import { dismissNpcs, listNpcs, showNpcs } from './roster';
import { THROTTLES } from '../../throttle';
import { idInput, wholeInput } from '../../trpc/inputs';
import { gmProcedure, memberProcedure, router } from '../../trpc/procedures';

const ids = z.array(idInput).min(1).max(LIMITS.crew, `Name at most ${LIMITS.crew} NPCs at a time.`);

export const npcRouter = router({
  list: memberProcedure
    .input(z.object({ dismissed: z.boolean().default(false), cursor: idInput.nullish() }))
    .query(({ ctx, input }) =>
      listNpcs(ctx.runtime.db, ctx.seat, input.dismissed, input.cursor ?? undefined),
    ),

  wishes: gmProcedure.query(async ({ ctx }) =>
    wishable(await currentGame(ctx.runtime.db, ctx.seat.campaignId)),
  ),

  make: gmProcedure
    .input(
      z.object({
        order: idInput,
        count: wholeInput('The size of a crew', 1, LIMITS.crew),
        wishes: z.record(z.string(), z.string()).default({}),
        level: z.number().optional(),
      }),
    )
    .mutation(async ({ ctx, input }) => {
      await THROTTLES.crews.take(ctx.user.id);
      return makeCrew(ctx.runtime, ctx.seat, input);
    }),

  show: gmProcedure
    .input(z.object({ ids, shown: z.boolean() }))
    .mutation(({ ctx, input }) => showNpcs(ctx.runtime, ctx.seat, input.ids, input.shown)),

  dismiss: gmProcedure
    .input(z.object({ ids }))
    .mutation(({ ctx, input }) => dismissNpcs(ctx.runtime, ctx.seat, input.ids)),
});
