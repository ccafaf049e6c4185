import { useState, type ReactNode } from 'react';
import type { ActLine, LogLine } from '@/lib/views/log';
import { subjectOf } from '@/lib/views/subject';
import type { Entry } from '@/lib/ledger/entries';
import type { CampaignView } from '@/server/features/campaign/campaigns';
import type { CharacterView } from '@/server/features/character/character-views';
import { cited } from '@/lib/words';
import { EntryActions } from '../review/entry-actions';
import { Quote } from '../ui/notice';
import { EntryCard } from '../character/entry-card';
import { Hashes } from '../character/hashes';
import { memberName } from '../character/labels';

const ACTS: Record<ActLine['kind'], (who: string, what: string) => string> = {
  open: (who) => `${who} started the character.`,
  bring: (who, what) => `${who} brought the character in from ${what}. All that is above happened elsewhere.`,
  refuse: (who) => `${who} refused the character.`,
  undo: (who, what) => `${who} undid the choice for ${what}.`,
  void: (_, what) => `The choice for ${what} no longer fitted the life, and was voided.`,
  'approve-roll': (who, what) => `${who} approved the roll for ${what}.`,
  'reject-roll': (who, what) => `${who} rejected the roll for ${what}.`,
  rewind: (who, what) => `${who} rejected the roll for ${what}, and voided all that followed it.`,
  reopen: (who, what) => `${who} reopened the choice for ${what}.`,
  repin: (who) => `${who} moved the character to the campaign’s current rules.`,
  mulligan: (who, what) => `${who} took a mulligan on ${what}.`,
  request: (who, what) => `${who} asked to play ${what} again.`,
  decline: (who, what) => `${who} declined the request to play ${what} again.`,
  adjust: (who, what) => `GM’s adjustment: ${who} set ${what}.`,
  'remove-adjustment': (who, what) => `${who} removed the adjustment that set ${what}.`,
  benefit: (who, what) => `House rule: ${who} took ${what} for a connection.`,
  'remove-benefit': (_, what) => `The benefit of a connection was removed: ${what}.`,
  award: (who, what) => `${who} gave an award: ${what}.`,
  'remove-award': (who, what) => `${who} took back an award: ${what}.`,
  submit: (who) => `${who} submitted the character.`,
  approve: (who) => `${who} approved the character.`,
  'approve-on-trust': () => 'The character was approved on trust.',
  'withdraw-approval': (who) => `${who} withdrew the approval.`,
  return: (who) => `${who} returned the character.`,
  abandon: (who) => `${who} abandoned the character.`,
  retire: (who) => `${who} retired the character.`,
  reinstate: (who) => `${who} brought the character back into play.`,
  'hand-over': (who, what) => `${who} handed the character to ${what}.`,
  rekey: () => 'The server’s data was restored or moved, so it took a new key.',
};

/** Used instead of the wording for a rejection when the player had asked for the reroll. */
const GRANTS: Partial<typeof ACTS> = {
  'reject-roll': (who, what) => `${who} granted a reroll of ${what}.`,
  rewind: (who, what) => `${who} granted a reroll of ${what}, and voided all that followed it.`,
};

const DIED = (who: string): string => `${who} marked the character as dead.`;

const CLAIMED = (who: string, what: string): string => `Claimed by ${who}: ${what}.`;

const APPROVED_MOVES = { kept: 'It stayed approved.', lost: 'That made it a draft again.' };

function proofOf(entry: Entry | undefined): [string, string][] {
  const fields = Object.entries(entry ?? {}).filter(([id]) =>
    ['step', 'key', 'nonce', 'commit', 'rules', 'hash'].includes(id),
  );
  return fields.map(([id, value]) => [id, String(value)]);
}

const clock = new Intl.DateTimeFormat(undefined, { dateStyle: 'short', timeStyle: 'short' });

export function Ledger({
  campaign,
  character,
}: {
  campaign: CampaignView;
  character: CharacterView;
}): ReactNode {
  const [proofs, setProofs] = useState(false);

  function draw(line: LogLine): ReactNode {
    if (line.kind === 'answer' || line.kind === 'roll') {
      return (
        <EntryCard line={line}>
          <EntryActions campaign={campaign} character={character} line={line} />
        </EntryCard>
      );
    }
    const subject = subjectOf(character.log, line);
    const about = subject ? `${cited(subject.title)} (#${subject.seq})` : (line.about ?? '');
    const what = line.kind === 'hand-over' ? memberName(campaign, about) : about;
    const tell =
      (line.dead && DIED) ||
      (line.claimed && CLAIMED) ||
      (line.asked && GRANTS[line.kind]) ||
      ACTS[line.kind];
    return (
      <div className="space-y-1 text-sm">
        <p className="text-dim">
          {tell(memberName(campaign, line.by), what)} {line.approval && `${APPROVED_MOVES[line.approval]} `}
          {line.removed && 'It has since been removed. '}
          <time dateTime={line.at} className="font-mono text-xs whitespace-nowrap">
            {clock.format(new Date(line.at))}
          </time>
        </p>
        {line.reason && <Quote>{line.reason}</Quote>}
      </div>
    );
  }

  return (
    <>
      <label className="flex min-h-8 items-center gap-2 text-sm text-dim">
        <input
          type="checkbox"
          className="size-4 accent-accent"
          checked={proofs}
          onChange={() => setProofs(!proofs)}
        />
        Show keys and hashes
      </label>
      <ol aria-label="Ledger" className="divide-y divide-line">
        {character.log.map((line) => (
          <li key={line.seq} id={`entry-${line.seq}`} className="flex gap-2 py-2.5">
            <span className="w-8 shrink-0 pt-0.5 font-mono text-xs text-dim">#{line.seq}</span>
            <div className="min-w-0 flex-1 space-y-2">
              {draw(line)}
              {proofs && <Hashes rows={proofOf(character.ledger[line.seq])} />}
            </div>
          </li>
        ))}
      </ol>
    </>
  );
}
