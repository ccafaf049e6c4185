import { z } from 'zod';
import { deleteAccount } from './deletion';
import { changePassword, renameAccount, viewAccount } from './settings';
import { signUp } from './accounts';
import { endSessions } from '../../access/sessions';
import { idInput, loginInput, nameInput, seenInput } from '../../trpc/inputs';
import { publicProcedure, router, userProcedure } from '../../trpc/procedures';

const passwordInput = z
  .string()
  .min(8, 'A password has at least 8 characters.')
  .max(1_000, 'A password has at most 1,000 characters.');

const confirmation = z.string().max(1_000, 'A password has at most 1,000 characters.');

export const accountRouter = router({
  me: publicProcedure.query(({ ctx }) => ctx.user),

  signUp: publicProcedure
    .input(
      z.object({
        login: loginInput,
        password: passwordInput,
        name: nameInput('A name').optional(),
        invite: idInput.optional(),
      }),
    )
    .mutation(({ ctx, input }) => signUp(ctx.runtime, input, ctx.address)),

  get: userProcedure.query(({ ctx }) => viewAccount(ctx.runtime.db, ctx.user.id)),

  rename: userProcedure
    .input(z.object({ name: nameInput('A name'), seen: seenInput }))
    .mutation(({ ctx, input }) => renameAccount(ctx.runtime, ctx.user.id, input.name, input.seen)),

  changePassword: userProcedure
    .input(z.object({ current: confirmation, password: passwordInput }))
    .mutation(({ ctx, input }) => changePassword(ctx.runtime, ctx.user.id, input.current, input.password)),

  delete: userProcedure
    .input(z.object({ confirmation }))
    .mutation(({ ctx, input }) => deleteAccount(ctx.runtime, ctx.user.id, input.confirmation)),

  signOutEverywhere: userProcedure.mutation(({ ctx }) => endSessions(ctx.runtime, ctx.user.id)),
});
