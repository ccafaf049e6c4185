'use client';

import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Button } from '../ui/button';
import { ErrorNotice } from '../ui/notice';

const ROLES = { gm: 'the GM', player: 'a player' };

type Role = keyof typeof ROLES;

async function enterAs(role: Role): Promise<void> {
  const { signIn } = await import('next-auth/react');
  const result = await signIn('demo', { role, redirect: false });
  if (!result?.ok || result.error) throw new Error('The demo could not sign you in. Try again.');
  // A full load, so that nothing of the last account stays in memory.
  location.assign(location.origin);
}

/** Shown on every page of a demo, to switch between the GM and the player in one click. */
export function DemoBar(): ReactNode {
  const enter = useMutation({ mutationFn: enterAs });
  return (
    <aside aria-label="Demo" className="border-b border-line bg-accent/10">
      <div className="mx-auto flex max-w-6xl flex-wrap items-center gap-2 px-3 py-2 text-sm sm:px-6">
        <p className="mr-auto">
          <strong className="font-semibold">Demo.</strong>{' '}
          <span className="max-md:sr-only">
            Each game has a campaign under way, open to anyone who comes here.
          </span>
        </p>
        {(Object.keys(ROLES) as Role[]).map((role) => (
          <Button
            key={role}
            small
            busy={enter.isPending || enter.isSuccess}
            onClick={() => enter.mutate(role)}
          >
            Enter as {ROLES[role]}
          </Button>
        ))}
        <ErrorNotice error={enter.error} />
      </div>
    </aside>
  );
}
