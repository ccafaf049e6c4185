import clsx from 'clsx';
import type { ReactNode } from 'react';
import type { CampaignView } from '@/server/features/campaign/campaigns';
import type { CharacterView } from '@/server/features/character/character-views';
import type { ConnectionView } from '@/server/features/character/connection-views';
import type { Ending } from '@/server/features/character/stored-connections';
import { CommandNotice } from '../character/command-notice';
import type { CommandSender } from '../character/use-command-sender';
import { Button } from '../ui/button';
import { Confirm } from '../ui/confirm';
import { Quote } from '../ui/notice';
import { Benefit } from './benefit';
import { whoIs } from './who';

const ENDINGS: Record<Ending, (who: string) => string> = {
  declined: (who) => `Your offer to ${who} was declined.`,
  ended: (who) => `Your connection with ${who} was ended.`,
  rewritten: (who) =>
    `The event that you shared with ${who} is no longer part of their life, so your connection has ended.`,
  gone: (who) => `${who} is no longer at the table, so what you shared or offered has ended.`,
};

interface ConnectionCardProps {
  campaign: CampaignView;
  character: CharacterView;
  connection: ConnectionView;
  sender: CommandSender;
  /** Whether the reader is its player, and not just a GM. */
  mine: boolean;
}

export function ConnectionCard({
  campaign,
  character,
  connection,
  sender,
  mine,
}: ConnectionCardProps): ReactNode {
  const { id, state, own, name, playerId, event, line, waits } = connection;
  const who = whoIs(campaign, name, playerId);
  const send = (act: 'accept' | 'decline' | 'end' | 'dismiss') => (): Promise<boolean> =>
    sender.send((api) => api.connection[act].mutate({ characterId: character.id, connectionId: id }));
  const action = (act: Parameters<typeof send>[0], label: string, look?: 'primary' | 'quiet'): ReactNode =>
    mine &&
    !campaign.archived && (
      <Button small look={look} busy={sender.busy} onClick={send(act)}>
        {label}
      </Button>
    );

  if (state !== 'offered' && state !== 'accepted') {
    return (
      <li className="flex items-center justify-between gap-3 rounded-md border border-dashed border-line p-3 text-sm text-dim">
        <p className="min-w-0">{ENDINGS[state](who)}</p>
        <span className="shrink-0">{action('dismiss', 'Got it')}</span>
      </li>
    );
  }
  const asks = state === 'offered' && !own;
  const plays = mine && !campaign.archived && character.status !== 'retired';
  return (
    <li
      id={`connection-${id}`}
      className={clsx(
        'scroll-mt-20 space-y-2 rounded-md border p-3',
        asks ? 'border-accent bg-accent/8' : 'border-line',
      )}
    >
      <div className="flex items-center justify-between gap-3">
        <h3 className="min-w-0">
          {state === 'accepted' ? `With ${who}` : own ? `Offered to ${who}` : `${who} offers you a part`}
        </h3>
        <span className="shrink-0">
          {state === 'offered' && own && action('decline', 'Take it back', 'quiet')}
          {state === 'accepted' && !campaign.archived && (
            <Confirm
              trigger={
                <Button small look="quiet" aria-label={`End the connection with ${who}`}>
                  End
                </Button>
              }
              title={`End the connection with ${who}?`}
              description="It leaves both stories and both sheets, and so does any benefit that it earned."
              action="End it"
              busy={sender.busy}
              run={send('end')}
            >
              <CommandNotice sender={sender} />
            </Confirm>
          )}
        </span>
      </div>
      <p className="text-sm text-dim">
        {own ? 'From this life' : 'From their life'}: {event}
      </p>
      <Quote>{line}</Quote>
      {waits && (
        <p className="text-sm text-warn">
          An earlier step is being played again. This ends unless its event comes out the same.
        </p>
      )}
      {asks && mine && (
        <div className="flex gap-2 pt-1">
          {action('accept', 'Accept', 'primary')}
          {action('decline', 'Decline')}
        </div>
      )}
      {state === 'accepted' && (
        <Benefit character={character} connection={connection} sender={plays ? sender : undefined} />
      )}
    </li>
  );
}
