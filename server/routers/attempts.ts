import { z } from 'zod';
import { LIMITS } from '@/lib/limits';
import { compareAttempts } from '../services/attempts/comparison';
import { viewAttempts } from '../services/attempts/views';
import { wholeInput } from './inputs';
import { router, viewerProcedure } from './trpc';

export const attemptsRouter = router({
  get: viewerProcedure.query(({ ctx }) => viewAttempts(ctx.runtime.db, ctx.seat, ctx.characterId)),

  compare: viewerProcedure
    .input(z.object({ page: wholeInput('A page', 1, LIMITS.characters).default(1) }))
    .query(({ ctx, input }) => compareAttempts(ctx.runtime.db, ctx.seat, ctx.characterId, input.page)),
});
