import '@fontsource-variable/ibm-plex-sans';
import '@fontsource-variable/oxanium';
import '@fontsource/ibm-plex-mono/500.css';
import './globals.css';
import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { currentSession, currentUser } from '@/server/auth/session';
import { getRuntime } from '@/server/runtime';
import { Header } from './_features/account/header';
import { SessionGuard } from './_features/account/session-guard';
import { SessionRenewal } from './_features/account/session-renewal';
import { Api } from './_features/client/api';
import { Live } from './_features/client/live';
import { DemoBar } from './_features/demo/demo-bar';
import { DoublePressGuard } from './_features/ui/double-press-guard';

export const metadata: Metadata = {
  title: { default: 'Muster', template: '%s · Muster' },
  description: 'Make science-fiction RPG characters together, with dice that anyone can check.',
};

export default async function Layout({ children }: { children: ReactNode }): Promise<ReactNode> {
  const [user, session] = [await currentUser(), await currentSession()];
  return (
    <html lang="en">
      <body>
        <DoublePressGuard />
        <Api>
          <Header userName={user?.name} />
          {getRuntime().settings.demo && <DemoBar />}
          {user && <Live key={user.id} />}
          {user && <SessionGuard user={user} discord={!!getRuntime().settings.discord} />}
          {user && session && <SessionRenewal cookieAgeMs={session.ageMs} />}
          <main className="mx-auto max-w-6xl px-3 pt-5 pb-16 sm:px-6 sm:pt-8">{children}</main>
        </Api>
      </body>
    </html>
  );
}
