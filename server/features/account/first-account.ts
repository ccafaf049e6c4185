// Where sign-up is by invitation, nobody can invite the first GM. The terminal shows a link that does.
import { transact, type Queries } from '../../db/transact';
import { newToken } from '../members/invites';
import type { Runtime } from '../../runtime';

const id = 'first-account';

const hasAccounts = async (db: Queries): Promise<boolean> =>
  !!(await db.user.findFirst({ select: { id: true } }));

/** The link's path, if one is needed. Its token is stored, so that every process on the database takes it. */
export async function firstAccountPath({ db, settings }: Runtime): Promise<string | undefined> {
  if (settings.signUp === 'open') return undefined;
  return transact(db, async (tx) => {
    if (await hasAccounts(tx)) return void (await tx.setting.deleteMany({ where: { id } }));
    const { value } = await tx.setting.upsert({
      where: { id },
      create: { id, value: newToken() },
      update: {},
    });
    return `/first-account/${value}`;
  });
}

export const opensFirstAccount = async (db: Queries, token: string): Promise<boolean> =>
  !(await hasAccounts(db)) && (await db.setting.count({ where: { id, value: token } })) > 0;

/** Uses the token up. Of two calls at once, only one resolves to true. */
export const spendFirstAccountToken = async (db: Queries, token: string | undefined): Promise<boolean> =>
  token !== undefined &&
  (await opensFirstAccount(db, token)) &&
  (await db.setting.deleteMany({ where: { id, value: token } })).count > 0;
