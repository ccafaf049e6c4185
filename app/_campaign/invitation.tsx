'use client';

import { useMutation, useQuery } from '@tanstack/react-query';
import { useRouter } from 'next/navigation';
import type { ReactNode } from 'react';
import { allOf } from '@/lib/words';
import { AccountForm } from '../_account/account-form';
import { useTRPC, useTRPCClient } from '../_client/api';
import { Button, ButtonLink } from '../_ui/button';
import { PageAccent } from '../_ui/layout';
import { Loaded } from '../_ui/loaded';
import { ErrorNotice } from '../_ui/notice';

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

  function wayIn(campaignId?: string): ReactNode {
    if (userName === undefined) {
      return <AccountForm initialMode="sign-up" discord={discord} next={`/join/${token}`} andThen={accept} />;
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
        <span className="truncate">Join as {userName}</span>
      </Button>
    );
  }

  return (
    <Loaded query={query}>
      {({ campaign, system, gms, campaignId }) => (
        <section className="panel mx-auto grid max-w-md grid-cols-1 gap-4 sm:mt-8">
          <PageAccent hue={system.hue} />
          <div>
            <p className="eyebrow text-accent">You are called up</p>
            <h1 className="mt-1 text-3xl">{campaign}</h1>
            <p className="mt-1 text-dim">
              A {system.name} campaign, run by {allOf(gms)}.
            </p>
          </div>
          {wayIn(campaignId)}
          <ErrorNotice error={join.error} />
        </section>
      )}
    </Loaded>
  );
}
