'use client';

import { useMutation, useQuery, useQueryClient } from '@tanstack/react-query';
import { useRouter } from 'next/navigation';
import { type ReactNode } from 'react';
import { useTRPC } from '../client/api';
import { useEdits } from '../client/use-edits';
import { Downloads } from '../export/downloads';
import { Button } from '../ui/button';
import { Conflicts } from '../ui/conflicts';
import { TextField } from '../ui/field';
import { PageHead, Panel } from '../ui/layout';
import { Loaded } from '../ui/loaded';
import { ErrorNotice, Notice } from '../ui/notice';
import { DeletePanel } from './delete-panel';
import { MentionPanel } from './mention-panel';
import { PasswordForm } from './password-form';
import { RecoveryPanel } from './recovery-panel';
import { CHANGING_SESSION, signOut } from './sign-out';

function NameForm({
  login,
  saved,
  refresh,
}: {
  login: string | null;
  saved: string;
  refresh(): Promise<void>;
}): ReactNode {
  const edits = useEdits(`account:${login}`, { name: saved });
  const { name = saved } = edits.changed;
  const rename = useMutation(useTRPC().account.rename.mutationOptions({ onSettled: refresh }));
  return (
    <form
      className="grid gap-4"
      onSubmit={(event) => {
        event.preventDefault();
        rename.mutate({ name, seen: { name: saved, ...edits.seen } }, { onSuccess: edits.sent });
      }}
    >
      <TextField
        label="Display name"
        hint="What the rest of the table sees, in every campaign."
        autoComplete="nickname"
        required
        value={name}
        onChange={(event) => edits.set({ name: event.target.value })}
      />
      <Conflicts edits={edits} label={() => 'Display name'} />
      <ErrorNotice error={rename.error} />
      {rename.isSuccess && rename.variables.name.trim() === name && (
        <Notice tone="good" urgent>
          Your name is saved.
        </Notice>
      )}
      <Button type="submit" small className="justify-self-start" busy={rename.isPending}>
        Save name
      </Button>
    </form>
  );
}

function Devices(): ReactNode {
  const leave = useMutation({
    ...useTRPC().account.signOutEverywhere.mutationOptions({ onSuccess: signOut }),
    mutationKey: CHANGING_SESSION,
  });
  return (
    <Panel title="Devices">
      <p className="text-dim">
        Left yourself signed in somewhere? This signs out every device, this one too.
      </p>
      <ErrorNotice error={leave.error} />
      <Button small busy={leave.isPending} onClick={() => leave.mutate()}>
        Sign out everywhere
      </Button>
    </Panel>
  );
}

export function SettingsPage(): ReactNode {
  const router = useRouter();
  const queries = useQueryClient();
  const trpc = useTRPC();
  const query = useQuery(trpc.account.get.queryOptions());
  async function refresh(): Promise<void> {
    await queries.invalidateQueries();
    // Refresh only while signed in. Otherwise the server would redirect away from this page.
    if (queries.getQueryData(trpc.account.me.queryKey())) router.refresh();
  }
  return (
    <Loaded query={query}>
      {(account) => (
        <div className="mx-auto max-w-2xl">
          <PageHead back={{ href: '/', label: 'Campaigns' }} title="Your account">
            {account.login !== null && <span>You sign in as {account.login}</span>}
          </PageHead>
          <div className="space-y-4">
            <Panel title="Name">
              <NameForm login={account.login} saved={account.name} refresh={refresh} />
            </Panel>
            {!account.demo && <MentionPanel account={account} />}
            <Panel title="Password">
              {account.login === null ? (
                <p className="text-dim">
                  You sign in {account.demo ? 'with one click' : 'with Discord'}, so Muster holds no password
                  for you.
                </p>
              ) : (
                <PasswordForm login={account.login} />
              )}
            </Panel>
            {account.login !== null && (
              <RecoveryPanel login={account.login} madeAt={account.recoveryCodeAt} />
            )}
            <Devices />
            <Panel title="Your data">
              <p className="text-dim">
                One JSON file with your account, your memberships, the campaigns that you own, your
                characters’ files, your comments and your rolls in play.
              </p>
              <Downloads files={{ 'Download my data': '/api/account/export' }} />
            </Panel>
            <DeletePanel account={account} />
          </div>
        </div>
      )}
    </Loaded>
  );
}
