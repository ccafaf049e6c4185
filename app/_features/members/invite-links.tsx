import { useQuery } from '@tanstack/react-query';
import { Plus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { InviteLink } from '@/server/features/members/invites';
import { useTRPC } from '../client/api';
import { useOrder } from '../client/use-order';
import { Button } from '../ui/button';
import { Select } from '../ui/field';
import { Panel } from '../ui/layout';
import { ErrorNotice } from '../ui/notice';
import { Empty } from '../ui/states';
import { When } from '../ui/when';
import { INVITE_WORDS } from './invite-panel';
import { ShareLink } from './invite-share';
import { useChange } from '../client/use-change';

const WEEK = 7 * 24;

const LIVES = [
  { label: 'An hour', hours: 1 },
  { label: 'A day', hours: 24 },
  { label: 'A week', hours: WEEK },
  { label: '30 days', hours: 30 * 24 },
  { label: 'Until revoked', hours: null },
];

interface RowProps {
  campaignId: string;
  link: InviteLink;
  shown: boolean;
  show(): void;
}

function LinkRow({ campaignId, link: { token, createdAt, expiresAt }, shown, show }: RowProps): ReactNode {
  const { send, busy, error } = useChange();
  const start = token.slice(0, 4);
  return (
    <li className="space-y-2">
      <div className="flex items-center gap-2">
        <label className="option min-w-0 flex-1 text-sm">
          <input type="radio" name="link" checked={shown} onChange={show} />
          <span className="min-w-0">
            <span className="block font-mono font-medium">/join/{start}…</span>{' '}
            <span className="block text-dim">
              Made <When at={createdAt} />
            </span>{' '}
            <span className="block text-dim">
              {expiresAt ? (
                <>
                  Expires <When at={expiresAt} />
                </>
              ) : (
                'Never expires'
              )}
            </span>
          </span>
        </label>
        <Button
          small
          look="danger"
          aria-label={`Revoke the link that starts ${start}`}
          busy={busy}
          onClick={() => send((api) => api.invite.revoke.mutate({ campaignId, token }))}
        >
          Revoke
        </Button>
      </div>
      <ErrorNotice error={error} />
    </li>
  );
}

export function InviteLinks({ campaignId }: { campaignId: string }): ReactNode {
  const { data: invites, error: unread } = useQuery(useTRPC().invite.get.queryOptions({ campaignId }));
  const { send, busy, error } = useChange();
  const [chosen, choose] = useState<string>();
  const [hours, setHours] = useState<number | null>(WEEK);
  const shown = invites?.links.find(({ token }) => token === chosen) ?? invites?.links[0];
  const once = useOrder();
  const create = (): Promise<boolean> =>
    send(async (api) =>
      choose((await once((order) => api.invite.create.mutate({ campaignId, hours, order }))).token),
    );
  return (
    <Panel title="Invite players">
      {invites && !shown && <Empty>No link is open, so nobody can join. Make one below.</Empty>}
      {invites && shown && (
        <>
          <ShareLink invites={invites} link={shown} label="Invite link">
            {INVITE_WORDS}
          </ShareLink>
          <ul aria-label="Open links" className="space-y-2">
            {invites.links.map((link) => (
              <LinkRow
                key={link.token}
                campaignId={campaignId}
                link={link}
                shown={link === shown}
                show={() => choose(link.token)}
              />
            ))}
          </ul>
        </>
      )}
      <div className="grid grid-cols-[1fr_auto] items-end gap-2 border-t border-line pt-4">
        <Select
          label="A new link lasts"
          value={String(hours)}
          onChange={({ target }) => setHours(LIVES[target.selectedIndex]?.hours ?? null)}
        >
          {LIVES.map((life) => (
            <option key={life.label} value={String(life.hours)}>
              {life.label}
            </option>
          ))}
        </Select>
        <Button small className="h-11" busy={busy} onClick={create}>
          <Plus /> Make a link
        </Button>
      </div>
      <ErrorNotice error={error ?? unread} />
    </Panel>
  );
}
