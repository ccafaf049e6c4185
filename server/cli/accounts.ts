import { randomBytes } from 'node:crypto';
import type { Command } from 'commander';
import { parse } from '@/lib/parse';
import type { Db } from '../db/transact';
import { loginInput } from '../trpc/inputs';
import { dataOption, settingsWith, type Flags } from './data';

type Accounts = typeof import('../features/account/accounts');

/** Muster makes the password up: one typed as an argument would stay in the shell's history. */
const withNewPassword =
  (work: (accounts: Accounts, db: Db, login: string, password: string) => Promise<string>) =>
  async (name: string, flags: Flags): Promise<void> => {
    const login = parse(loginInput, name);
    const password = randomBytes(10)
      .toString('hex')
      .replace(/(.{5})\B/g, '$1-');
    const [{ withRuntime }, accounts] = await Promise.all([
      import('../boot'),
      import('../features/account/accounts'),
    ]);
    console.error(await withRuntime(settingsWith(flags), ({ db }) => work(accounts, db, login, password)));
    console.log(password);
  };

export function addAccounts(program: Command): void {
  program
    .command('add-user')
    .description('make an account, and print its password')
    .argument('<name>', 'the name or email that it signs in with')
    .addOption(dataOption())
    .action(
      withNewPassword(async ({ createUser }, db, login, password) => {
        await createUser(db, { login, password });
        return `${login} can sign in with this password:`;
      }),
    );

  program
    .command('reset-password')
    .description('give an account a new password, print it, and sign the account’s devices out')
    .argument('<name>', 'the name or email that it signs in with')
    .addOption(dataOption())
    .action(
      withNewPassword(async ({ setPassword, userWithLogin }, db, login, password) => {
        await setPassword(db, (await userWithLogin(db, login)).id, password);
        return `${login} is signed out everywhere, and can sign in with this password:`;
      }),
    );
}
