import type { AuthOptions } from 'next-auth';
import credentials from 'next-auth/providers/credentials';
import type { Runtime } from '../runtime';
import { DEMO_ACCOUNTS } from '../features/account/demo-accounts';

/** The one-click ways in. A server that is not a demo has no such provider at all. */
export function demoProviders({ settings, db }: Runtime): AuthOptions['providers'] {
  if (!settings.demo) return [];
  const provider = credentials({
    id: 'demo',
    credentials: { role: {} },
    async authorize(given) {
      const { id } = given?.role === 'gm' ? DEMO_ACCOUNTS.gm : DEMO_ACCOUNTS.player;
      return db.user.findUnique({ where: { id }, select: { id: true, sessionEpoch: true } });
    },
  });
  return [provider];
}
