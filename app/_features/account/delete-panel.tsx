import { useMutation } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { allOf, counted } from '@/lib/words';
import type { AccountView, OwnedCampaign } from '@/server/features/account/settings';
import { succeeds, useTRPC } from '../client/api';
import { Button } from '../ui/button';
import { Confirm } from '../ui/confirm';
import { TextField } from '../ui/field';
import { Panel } from '../ui/layout';
import { Link } from '../ui/link';
import { ErrorNotice, Notice } from '../ui/notice';
import { CHANGING_SESSION, signOut } from './sign-out';

function Obstacles({ campaigns }: { campaigns: OwnedCampaign[] }): ReactNode {
  return (
    <Notice tone="warn" title="First hand over or delete each campaign of yours where others play">
      <ul className="space-y-1.5">
        {campaigns.map(({ id, name, others }) => (
          <li key={id}>
            {name}, with {counted(others, 'other member')}:{' '}
            <Link href={`/campaigns/${id}/members`} className="link">
              hand it over
            </Link>{' '}
            or{' '}
            <Link href={`/campaigns/${id}/settings`} className="link">
              delete it
            </Link>
            .
          </li>
        ))}
      </ul>
    </Notice>
  );
}

/** Drafts and practice characters in this browser are the user's data too, so delete them. */
function forgetLocally(): void {
  for (const key of Object.keys(localStorage)) if (key.startsWith('muster:')) localStorage.removeItem(key);
}

function Deletion({ account: { name, login, owned } }: { account: AccountView }): ReactNode {
  const [confirmation, setConfirmation] = useState('');
  const remove = useMutation({
    ...useTRPC().account.delete.mutationOptions({
      onSuccess() {
        forgetLocally();
        return signOut();
      },
    }),
    mutationKey: CHANGING_SESSION,
  });
  const along = owned.length > 0 ? ` It also deletes ${allOf(owned.map((each) => `“${each.name}”`))}.` : '';
  const asked =
    login === null
      ? { label: 'Your display name', hint: `Type ${name} to confirm.`, autoComplete: 'off' }
      : { label: 'Your password', type: 'password', autoComplete: 'current-password' };
  return (
    <Confirm
      trigger={
        <Button look="danger" className="max-sm:w-full">
          Delete my account
        </Button>
      }
      title="Delete your account?"
      description={`This cannot be undone.${along}`}
      action="Delete it for good"
      busy={remove.isPending}
      run={() => succeeds(remove.mutateAsync({ confirmation }))}
    >
      <TextField
        {...asked}
        required
        value={confirmation}
        onChange={({ target }) => setConfirmation(target.value)}
      />
      <ErrorNotice error={remove.error} />
    </Confirm>
  );
}

export function DeletePanel({ account }: { account: AccountView }): ReactNode {
  const shared = account.owned.filter(({ others }) => others > 0);
  function way(): ReactNode {
    if (account.demo)
      return <Notice tone="info">The demo’s accounts are shared, so they cannot be deleted.</Notice>;
    return shared.length > 0 ? <Obstacles campaigns={shared} /> : <Deletion account={account} />;
  }
  return (
    <Panel title="Delete account">
      <p className="text-dim">
        This erases your name and login, your characters’ names, notes, portraits and share links, the reasons
        and labels that you wrote, and any campaign that only you are in. Your rolls and choices stay in their
        campaigns, as those of “a former member”.
      </p>
      {way()}
    </Panel>
  );
}
