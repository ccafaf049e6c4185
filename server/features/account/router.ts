import { z } from 'zod';
import { deleteAccount } from './deletion';
import { makeRecoveryCode, recoverAccount } from './recovery';
import { changePassword, renameAccount, setMention, viewAccount } from './settings';
import { signUp } from './accounts';
import { endSessions } from '../../access/sessions';
import { idInput, loginInput, nameInput, seenInput } from '../../trpc/inputs';
import { publicProcedure, router, userProcedure } from '../../trpc/procedures';

const passwordInput = z
  .string()
  .min(8, 'A password has at least 8 characters.')
  .max(1_000, 'A password has at most 1,000 characters.');

const confirmation = z.string().max(1_000, 'A password has at most 1,000 characters.');

const codeInput = z.string().max(100, 'A recovery code has 20 letters and digits.');

/** One that is too large for Discord to read would be reported to the GM as a fault of their channel. */
const discordIdInput = z
  .string()
  .trim()
  .refine(
    (id) => /^[1-9]\d{16,18}$/.test(id) && BigInt(id) < 2n ** 63n,
    'A Discord user ID is a number of 17 to 19 digits. It is not your username.',
  );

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

  /** Null asks for no mentions. */
  setMention: userProcedure
    .input(z.object({ discordId: discordIdInput.nullable() }))
    .mutation(({ ctx, input }) => setMention(ctx.runtime.db, ctx.user.id, input.discordId)),

  changePassword: userProcedure
    .input(z.object({ current: confirmation, password: passwordInput }))
    .mutation(({ ctx, input }) => changePassword(ctx.runtime, ctx.user.id, input.current, input.password)),

  makeRecoveryCode: userProcedure
    .input(z.object({ password: confirmation }))
    .mutation(({ ctx, input }) => makeRecoveryCode(ctx.runtime.db, ctx.user.id, input.password)),

  recover: publicProcedure
    .input(z.object({ login: loginInput, code: codeInput, password: passwordInput }))
    .mutation(({ ctx, input }) => recoverAccount(ctx.runtime.db, input, ctx.address)),

  delete: userProcedure
    .input(z.object({ confirmation }))
    .mutation(({ ctx, input }) => deleteAccount(ctx.runtime, ctx.user.id, input.confirmation)),

  signOutEverywhere: userProcedure.mutation(({ ctx }) => endSessions(ctx.runtime, ctx.user.id)),
});
