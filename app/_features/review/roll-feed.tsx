import { useQueries } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import type { CampaignView } from '@/server/features/campaign/campaigns';
import type { CharacterSummary } from '@/server/features/character/character-list';
import type { CharacterView } from '@/server/features/character/character-views';
import { characterName, memberName } from '../character/labels';
import { RollCard } from '../character/roll-card';
import { KEEP_NEWEST } from '../character/use-command-sender';
import { useLedgerCheck } from '../character/use-ledger-check';
import { Alarm } from '../character/verification';
import { useTRPC } from '../client/api';
import { Button } from '../ui/button';
import { Panel } from '../ui/layout';
import { Link } from '../ui/link';
import { Empty } from '../ui/states';
import { EntryActions } from './entry-actions';

/** The feed covers only the most recently changed characters, since each is loaded whole to check its chain. */
const FOLLOWED = 20;
const PAGE = 20;

function Watch({ character }: { character: CharacterView }): ReactNode {
  return <Alarm check={useLedgerCheck(character)} about={characterName(character)} />;
}

export function RollFeed({
  campaign,
  characters,
}: {
  campaign: CampaignView;
  characters: CharacterSummary[];
}): ReactNode {
  const trpc = useTRPC();
  const [shown, setShown] = useState(PAGE);
  const followed = useQueries({
    queries: characters
      .slice(0, FOLLOWED)
      .map(({ id }) => trpc.character.get.queryOptions({ characterId: id }, KEEP_NEWEST)),
  }).flatMap(({ data }) => data ?? []);
  const rolls = followed
    .flatMap((character) =>
      character.log.flatMap((line) => (line.kind === 'roll' ? [{ character, line }] : [])),
    )
    .sort((a, b) => Date.parse(b.line.at) - Date.parse(a.line.at) || b.line.seq - a.line.seq);

  return (
    <Panel title="Live rolls" aside={<span className="eyebrow">Newest first</span>}>
      {followed.map((character) => (
        <Watch key={character.id} character={character} />
      ))}
      {rolls.length === 0 && (
        <Empty>Each roll appears here the moment it lands, for you to approve or reject.</Empty>
      )}
      <ol className="divide-y divide-line empty:hidden">
        {rolls.slice(0, shown).map(({ character, line }) => (
          <li key={`${character.id} ${line.seq}`} className="animate-arrive py-2.5">
            <Link
              href={`/characters/${character.id}`}
              className="eyebrow inline-block max-w-full pb-2 hover:text-ink"
            >
              {[
                memberName(campaign, character.ownerId),
                character.name,
                character.attempt > 1 && `attempt ${character.attempt}`,
              ]
                .filter(Boolean)
                .join(' · ')}
            </Link>
            <RollCard line={line}>
              <EntryActions campaign={campaign} character={character} line={line} />
            </RollCard>
          </li>
        ))}
      </ol>
      {rolls.length > shown && (
        <Button small onClick={() => setShown(shown + PAGE)}>
          Show earlier rolls
        </Button>
      )}
    </Panel>
  );
}
