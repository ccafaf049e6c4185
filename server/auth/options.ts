import { randomUUID } from 'node:crypto';
import { TRPCError } from '@trpc/server';
import type { AuthOptions } from 'next-auth';
import credentials from 'next-auth/providers/credentials';
import { SESSION_SECONDS } from '../access/sessions';
import { outageOf } from '../db/faults';
import { demoProviders } from './demo-providers';
import { CLIENT_HEADER } from '../addresses';
import type { Runtime } from '../runtime';
import { checkPassword, discordUser, hasDiscordUser } from '../features/account/accounts';
import { discordProviders } from './discord';
import { maySignUp } from '../features/account/may-sign-up';

declare module 'next-auth' {
  interface User {
    sessionEpoch?: number;
  }
}

/** `invite` is the token of the invitation that a sign-in set out from, if it did. */
export function authOptions(runtime: Runtime, invite?: string): AuthOptions {
  const { db, authSecret, settings, log } = runtime;
  const password = credentials({
    credentials: { login: {}, password: {} },
    async authorize(given, { headers }) {
      try {
        return await checkPassword(
          db,
          String(given?.login),
          String(given?.password),
          headers?.[CLIENT_HEADER],
        );
      } catch (error) {
        // next-auth hands the message to the browser.
        if (error instanceof TRPCError) throw error;
        log.error({ err: error }, 'Could not check a password.');
        throw new Error(outageOf(error) ?? 'The server could not check your password. Try again.');
      }
    },
  });

  return {
    secret: authSecret,
    session: { strategy: 'jwt', maxAge: SESSION_SECONDS },
    pages: { signIn: '/sign-in', error: '/sign-in' },
    providers: [password, ...discordProviders(settings), ...demoProviders(runtime)],
    callbacks: {
      signIn: async ({ account }) =>
        account?.provider !== 'discord' ||
        (await hasDiscordUser(db, account.providerAccountId)) ||
        maySignUp(runtime, invite),
      // The token says only who this is. What they may do is read from the database on every call.
      async jwt({ token, account, user }) {
        const { id, sessionEpoch } =
          account?.provider === 'discord'
            ? await discordUser(db, account.providerAccountId, token.name ?? 'Discord user')
            : user;
        return { sub: id, epoch: sessionEpoch, sid: randomUUID() };
      },
    },
  };
}
