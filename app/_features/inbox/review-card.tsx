import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { counted } from '@/lib/words';
import type { CampaignView } from '@/server/features/campaign/campaigns';
import type { ListedCharacter } from '@/server/features/character/character-list';
import type { CharacterView } from '@/server/features/character/character-views';
import { CharacterAttempts } from '../attempts/character-attempts';
import { BroughtReport } from '../carry/brought-report';
import { characterName, GrowthBadge, memberName, StatusBadge } from '../character/labels';
import { RollCard } from '../character/roll-card';
import { Section } from '../sheet/sheet-section';
import { KEEP_NEWEST } from '../character/use-command-sender';
import { useLedgerCheck } from '../character/use-ledger-check';
import { Alarm, VerifiedMark } from '../character/verification';
import { messageOf, useTRPC } from '../client/api';
import { CommentsButton } from '../comments/comments-button';
import { ApproveRolls } from '../review/approve-rolls';
import { EntryActions } from '../review/entry-actions';
import { PhaseChanges } from '../review/phase-changes';
import { Requests } from '../review/requests';
import { SubmissionVerdict } from '../review/submission-verdict';
import { CampaignGlossary, CharacterGlossary } from '../glossary';
import { accent } from '../ui/layout';
import { Link } from '../ui/link';
import { Notice } from '../ui/notice';

interface CardProps {
  campaign: CampaignView;
  character: CharacterView;
}

function factsOf({
  campaign,
  character: { ownerId, sheet, turn, log, rulesHash, brought },
}: CardProps): string {
  const again = log.filter(
    (line) => line.kind === 'roll' && ['rejected', 'granted', 'mulligan'].includes(line.fate),
  ).length;
  const facts = [
    memberName(campaign, ownerId),
    sheet.headline,
    turn && `now at ${turn.chapter.title}`,
    again > 0 && `${counted(again, 'roll')} made again`,
    rulesHash !== campaign.rulesHash && `on ${brought ? 'other' : 'older'} rules`,
  ];
  return facts.filter(Boolean).join(' · ');
}

function WaitingRolls({ campaign, character }: CardProps): ReactNode {
  const rolls = character.log
    .filter((line) => line.kind === 'roll')
    .filter(({ seq }) => character.waiting.includes(seq));
  return (
    <ol aria-label="Waiting rolls" className="divide-y divide-line empty:hidden">
      {rolls.map((line) => (
        <li key={line.seq} data-stop tabIndex={-1} className="rounded-sm py-2">
          <RollCard line={line}>
            <EntryActions campaign={campaign} character={character} line={line} />
          </RollCard>
        </li>
      ))}
    </ol>
  );
}

function Card({ campaign, character, summary }: CardProps & { summary: ListedCharacter }): ReactNode {
  const { id, phase, sheet, credits, interventions, waiting } = character;
  const check = useLedgerCheck(character);
  const name = characterName(character);
  return (
    <article
      aria-label={name}
      data-stop
      tabIndex={-1}
      style={accent(campaign.system.hue)}
      className="panel space-y-3"
    >
      <div>
        <div className="-mt-3 -mr-3 grid min-h-9 grid-cols-[minmax(0,1fr)_auto] items-center">
          <p className="eyebrow text-accent">{campaign.name}</p>
          {/* Cards on their campaign's rules share one copy of its words. */}
          {character.rulesHash === campaign.rulesHash ? (
            <CampaignGlossary campaignId={campaign.id} reach="card" />
          ) : (
            <CharacterGlossary characterId={id} reach="card" />
          )}
        </div>
        <div className="flex flex-wrap items-center gap-2 text-sm">
          <h3 className="min-w-0 text-xl">
            <Link href={`/characters/${id}`} className="underline-offset-2 hover:underline">
              {name}
            </Link>
          </h3>
          {phase ? <GrowthBadge {...phase} /> : <StatusBadge {...character} />}{' '}
          <VerifiedMark character={character} check={check} />
          <CommentsButton labelled campaign={campaign} character={character} />
        </div>
        <p className="text-sm text-dim">{factsOf({ campaign, character })}</p>
        <p className="text-sm text-warn empty:hidden">{(phase?.interventions ?? interventions).join(' ')}</p>
      </div>
      <Alarm check={check} about={name} />
      {!phase && <CharacterAttempts campaign={campaign} {...summary} />}
      {character.unaccepted && <BroughtReport characterId={id} />}
      <Requests character={character} />
      {(phase ?? character).status === 'submitted' ? (
        // This box bounds the sticky verdict, so that it never covers the name of its character.
        <div className="space-y-3">
          {' '}
          {phase ? (
            <PhaseChanges phase={phase} />
          ) : (
            <div className="gap-8 *:mb-4 *:break-inside-avoid md:columns-2">
              {sheet.sections.map((section) => (
                <Section key={section.title} section={section} credits={credits} />
              ))}
            </div>
          )}
          <details hidden={waiting.length === 0}>
            <summary className="py-1 text-sm">
              Approving it covers {counted(waiting.length, 'waiting roll')}
            </summary>
            <WaitingRolls campaign={campaign} character={character} />
          </details>
          {/* Sticky, since a sheet can run to several screens. */}
          <div className="bottom-0 -mx-4 -mb-4 space-y-3 rounded-b-lg border-t border-line bg-panel px-4 py-3 empty:hidden sm:-mx-6 sm:-mb-6 sm:px-6 max-sm:[&_button]:px-2 max-sm:[&_button]:text-sm max-sm:[&_button>svg]:hidden [@media(min-height:30rem)]:sticky">
            <SubmissionVerdict character={character} />
          </div>
        </div>
      ) : (
        campaign.policy.mode !== 'trust' && (
          <>
            <ApproveRolls character={character} />
            <WaitingRolls campaign={campaign} character={character} />
          </>
        )
      )}
    </article>
  );
}

/** All that a GM needs to decide on one character. */
export function ReviewCard({ summary }: { summary: ListedCharacter }): ReactNode {
  const { id, campaignId } = summary;
  const trpc = useTRPC();
  const { data: campaign } = useQuery(trpc.campaign.get.queryOptions({ campaignId }));
  const { data: character, error } = useQuery(
    trpc.character.get.queryOptions({ characterId: id }, KEEP_NEWEST),
  );
  if (error) {
    return (
      <Notice tone="bad" urgent title={[characterName(summary), campaign?.name].filter(Boolean).join(' · ')}>
        {messageOf(error)}
      </Notice>
    );
  }
  if (campaign && character) return <Card campaign={campaign} character={character} summary={summary} />;
  return <p className="panel text-dim">Fetching {characterName(summary)}…</p>;
}
