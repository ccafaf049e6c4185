import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { catchError } from 'next/error';
import type { ReactNode } from 'react';
import type { AnyEntry } from '@/lib/ledger/play-entries';
import type { RollPlace } from '@/server/features/audit/rolls';
import type { CampaignView } from '@/server/features/campaign/campaigns';
import type { CharacterView } from '@/server/features/character/character-views';
import { characterName, memberName } from '../character/labels';
import { RollCard } from '../character/roll-card';
import { KEEP_NEWEST } from '../character/use-command-sender';
import { useLedgerCheck } from '../character/use-ledger-check';
import { Alarm } from '../character/verification';
import { lostAccess, messageOf, useTRPC } from '../client/api';
import { PlayItem } from '../play/play-feed';
import { EntryActions } from '../review/entry-actions';
import { Notice } from '../ui/notice';

const clock = new Intl.DateTimeFormat(undefined, { dateStyle: 'short', timeStyle: 'short' });

function Unreadable(): ReactNode {
  return (
    <Notice tone="bad" urgent title="This roll fails its check">
      Its ledger cannot be read. Do not trust these dice until the host can explain it.
    </Notice>
  );
}

/** An error boundary. A tampered entry can have any shape, and must not break the rest of the list. */
const Guarded = catchError(Unreadable);

type CharacterQuery = Pick<UseQueryResult<CharacterView, { message: string }>, 'data' | 'error'>;

/** Each character is loaded whole, so that its chain can be checked. */
function useLedger(characterId: string): CharacterQuery {
  const { data, error } = useQuery(useTRPC().character.get.queryOptions({ characterId }, KEEP_NEWEST));
  return { data: lostAccess(error) ? undefined : data, error };
}

function Watch({ character }: { character: CharacterView }): ReactNode {
  return <Alarm check={useLedgerCheck(character)} about={characterName(character)} />;
}

/** Checks a character's ledger in this browser, and renders nothing unless the check fails. */
export function LedgerAlarm({ id }: { id: string }): ReactNode {
  const { data, error } = useLedger(id);
  if (data)
    return (
      <Guarded>
        <Watch character={data} />
      </Guarded>
    );
  return (
    error && (
      <Notice tone="bad" urgent>
        {messageOf(error)}
      </Notice>
    )
  );
}

interface ItemProps {
  campaign: CampaignView;
  place: RollPlace;
  /** Renders what goes under the roll, given the entries that lead up to it. */
  footer(entries: readonly AnyEntry[], character?: CharacterView): ReactNode;
}

function LifeRoll({ campaign, place: { ledgerId, seq }, footer }: ItemProps): ReactNode {
  const { data: character, error } = useLedger(ledgerId);
  if (!character && error) return <p className="text-sm text-bad">This roll’s ledger cannot be read.</p>;
  const line = character?.log[seq];
  // A new roll can reach the list before the character's query has refetched.
  if (!character || !line) return <p className="eyebrow h-24">Reading the ledger…</p>;
  if (line.kind !== 'roll') return <Unreadable />;
  const who = [
    memberName(campaign, line.by),
    character.name,
    character.attempt > 1 && `attempt ${character.attempt}`,
  ];
  return (
    <div className="space-y-2">
      <p className="eyebrow flex flex-wrap justify-between gap-x-3">
        <span className="min-w-0">{who.filter(Boolean).join(' · ')}</span>
        <span className="tracking-normal">{clock.format(new Date(line.at))}</span>
      </p>
      <RollCard line={line}>
        <EntryActions campaign={campaign} character={character} line={line} />
      </RollCard>
      {footer(character.ledger, character)}
    </div>
  );
}

function PlayRoll({ campaign, place: { play }, footer }: ItemProps): ReactNode {
  if (!play) return <Unreadable />;
  return (
    <>
      <ul role="none" className="-mt-2.5">
        <PlayItem campaign={campaign} play={play} />
      </ul>
      {footer(play.entries)}
    </>
  );
}

/** A roll as recorded in its ledger, with the buttons that act on it. */
export function RollItem(props: ItemProps): ReactNode {
  return <Guarded>{props.place.inPlay ? <PlayRoll {...props} /> : <LifeRoll {...props} />}</Guarded>;
}
