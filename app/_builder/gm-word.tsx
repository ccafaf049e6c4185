import type { ReactNode } from 'react';
import type { LogLine } from '@/lib/engine/view/log';
import type { CharacterView } from '@/server/services/character-views';
import { grants } from '../_character/grants';
import { Notice, Quote } from '../_ui/notice';

const KEPT = 'The rest of the life is kept, and comes back once you have played this step again.';

function nameOf(line: LogLine | undefined): string {
  if (line?.kind === 'roll') return `your ${line.total} on ${line.title}`;
  return line?.kind === 'answer' ? `your choice for ${line.title}` : '';
}

/** What a GM's entry means for the player. Nothing, for one that needs no telling. */
function meaningOf(line: LogLine, log: readonly LogLine[]): { title: string; next?: string } | undefined {
  if (line.kind === 'answer') return undefined;
  if (line.kind === 'roll')
    return line.source === 'set-roll' ? { title: `Your GM set ${line.title} to ${line.total}` } : undefined;
  const target = log[line.target ?? -1];
  const next = log.some((each) => 'fate' in each && each.fate === 'kept') ? KEPT : undefined;
  const struck = `Your GM ${grants(line, log) ? 'granted a reroll of' : 'rejected'} ${nameOf(target)}`;
  switch (line.kind) {
    case 'reject-roll':
      return { title: struck, next };
    case 'rewind':
      return {
        title: struck,
        next: 'The life goes back to that roll, and all that followed is void.',
      };
    case 'reopen':
      return { title: `Your GM reopened ${nameOf(target)}`, next };
    case 'repin':
      return { title: 'Your GM moved this character to the campaign’s current rules', next };
    case 'decline':
      return {
        title: `Your GM lets ${nameOf(log[target?.kind === 'request' ? (target.target ?? -1) : -1])} stand`,
      };
    case 'adjust':
      return { title: `Your GM set ${line.about}` };
    case 'return':
      return {
        title: 'Your GM returned this character',
        next: 'You can change the name and notes and submit again. To change a roll or a choice, ask for it in the ledger.',
      };
  }
}

const isPlayers = (line: LogLine): boolean =>
  line.kind === 'roll' ? line.source !== 'set-roll' : line.kind === 'answer' || line.kind === 'submit';

/** What the GM has said since the player last played, and any earlier word on the step that is due now. */
export function GmWord({ character: { log, turn } }: { character: CharacterView }): ReactNode {
  const due = turn?.kind === 'roll' ? turn.rolls.map(({ step }) => step) : [turn?.step];
  const lastPlayed = log.findLastIndex(isPlayers);
  const isDue = (line: LogLine): boolean => {
    const target = 'target' in line ? log[line.target ?? -1] : undefined;
    if (!target || !('step' in target) || !due.includes(target.step)) return false;
    return !log.slice(line.seq).some((later) => 'step' in later && later.step === target.step);
  };
  return log
    .filter((line) => line.seq > lastPlayed || isDue(line))
    .map((line) => {
      const meaning = meaningOf(line, log);
      const rejected = line.kind === 'reject-roll' || line.kind === 'rewind';
      return (
        meaning && (
          <Notice
            key={line.seq}
            tone={grants(line, log) ? 'good' : rejected ? 'bad' : 'warn'}
            urgent
            title={meaning.title}
          >
            {line.reason && <Quote>{line.reason}</Quote>}
            {meaning.next && <p>{meaning.next}</p>}
          </Notice>
        )
      );
    });
}
