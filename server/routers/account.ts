import { z } from 'zod';
import { endSessions, signUp } from '../services/accounts';
import { idInput, nameInput } from './inputs';
import { publicProcedure, router, userProcedure } from './trpc';

const passwordInput = z
  .string()
  .min(8, 'A password has at least 8 characters.')
  .max(1_000, 'A password has at most 1,000 characters.');

export const accountRouter = router({
  me: publicProcedure.query(({ ctx }) => ctx.user),

  signUp: publicProcedure
    .input(
      z.object({
        login: nameInput('A name or email'),
        password: passwordInput,
        name: nameInput('A name').optional(),
        invite: idInput.optional(),
      }),
    )
    .mutation(({ ctx, input }) => signUp(ctx.runtime, input, ctx.address)),

  signOutEverywhere: userProcedure.mutation(({ ctx }) => endSessions(ctx.runtime.db, ctx.user.id)),
});
