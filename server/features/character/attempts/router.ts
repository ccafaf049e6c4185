import { z } from 'zod';
import { LIMITS } from '@/lib/limits';
import { compareAttempts } from './comparison';
import { viewAttempts } from './views';
import { wholeInput } from '@/server/trpc/inputs';
import { router, viewerProcedure } from '@/server/trpc/procedures';

export const attemptsRouter = router({
  get: viewerProcedure.query(({ ctx }) => viewAttempts(ctx.runtime.db, ctx.seat, ctx.characterId)),

  compare: viewerProcedure
    .input(z.object({ page: wholeInput('A page', 1, LIMITS.characters).default(1) }))
    .query(({ ctx, input }) => compareAttempts(ctx.runtime.db, ctx.seat, ctx.characterId, input.page)),
});
