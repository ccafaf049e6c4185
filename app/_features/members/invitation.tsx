'use client';

import { useMutation, useQuery } from '@tanstack/react-query';
import clsx from 'clsx';
import { useRouter } from 'next/navigation';
import type { ReactNode } from 'react';
import { allOf } from '@/lib/words';
import type { InvitePreview } from '@/server/features/members/joining';
import { AccountForm } from '../account/account-form';
import { useTRPC, useTRPCClient } from '../client/api';
import { Banner, Emblem } from '../ui/art';
import { Button, ButtonLink } from '../ui/button';
import { PageAccent } from '../ui/layout';
import { Loaded } from '../ui/loaded';
import { Markdown } from '../ui/markdown';
import { ErrorNotice, Notice } from '../ui/notice';
import { Caveats } from '../ui/rule-notes';
import { NewOrReturning } from './new-or-returning';

interface InvitationProps {
  token: string;
  /** None for someone who is signed out. */
  userName?: string;
  discord: boolean;
}

export function Invitation({ token, userName, discord }: InvitationProps): ReactNode {
  const client = useTRPCClient();
  const router = useRouter();
  const query = useQuery(useTRPC().invite.preview.queryOptions({ token }));
  const accept = async (): Promise<string> =>
    `/campaigns/${(await client.invite.accept.mutate({ token })).campaignId}`;
  const join = useMutation({ mutationFn: accept, onSuccess: (path) => router.replace(path) });

  function wayIn({ campaignId, seat }: InvitePreview): ReactNode {
    if (userName === undefined) {
      const form = { discord, next: `/join/${token}` };
      // Taking over a seat cannot be undone, so it needs its own confirmation after signing in.
      if (seat) return <AccountForm {...form} initialMode="sign-up" />;
      return (
        <NewOrReturning>
          {(mode) => <AccountForm {...form} initialMode={mode} andThen={accept} />}
        </NewOrReturning>
      );
    }
    if (campaignId) {
      return (
        <ButtonLink href={`/campaigns/${campaignId}`} look="primary">
          You are a member: open the campaign
        </ButtonLink>
      );
    }
    return (
      <Button look="primary" busy={join.isPending || join.isSuccess} onClick={() => join.mutate()}>
        <span className="truncate">
          {seat ? 'Take the seat' : 'Join'} as {userName}
        </span>
      </Button>
    );
  }

  return (
    <Loaded query={query}>
      {(preview) => (
        <section
          className={clsx(
            'panel mx-auto grid grid-cols-1 gap-4 sm:mt-8',
            preview.briefing ? 'max-w-xl' : 'max-w-md',
          )}
        >
          <PageAccent hue={preview.system.hue} />
          <Banner art={preview.system.art} />
          <div>
            <p className="eyebrow flex items-center gap-2 text-accent">
              <Emblem art={preview.system.art} className="size-6" /> You are called up
            </p>
            <h1 className="mt-1 text-3xl">{preview.campaign}</h1>
            <p className="mt-1 text-dim">
              A {preview.system.name} campaign, run by {allOf(preview.gms)}.
            </p>
          </div>
          {preview.briefing && (
            <section className="border-y border-line py-4">
              <h2 className="eyebrow mb-2">The pitch</h2>
              <Markdown text={preview.briefing} />
            </section>
          )}
          {preview.seat && !preview.campaignId && (
            <Notice tone="info" title={`This link is for ${preview.seat.name} alone`}>
              <p>It moves their seat and their characters to a new account, and works once.</p>
              {preview.seat.merges && (
                <p>
                  Your account has joined already. Its characters, attempts and mulligans will be added to the
                  seat.
                </p>
              )}
            </Notice>
          )}
          {preview.briefing && userName === undefined && <h2 className="text-lg">Join the crew</h2>}
          {wayIn(preview)}
          <ErrorNotice error={join.error} />
          <Caveats tables={preview.system.caveats} />
        </section>
      )}
    </Loaded>
  );
}
