import type { ReactNode } from 'react';
import type { RollLine } from '@/lib/engine/view/log';
import type { CharacterView } from '@/server/services/character-views';
import { Notice, Quote } from '../_ui/notice';

/** The rejections that the player has yet to meet: none of these steps has been rolled since, or passed by. */
function openRejections({ log, turn }: CharacterView): RollLine[] {
  const due = turn?.kind === 'roll' ? turn.rolls.map(({ step }) => step) : [];
  const lastPlayed = log.findLastIndex(
    ({ kind }) => kind === 'roll' || kind === 'answer' || kind === 'submit',
  );
  return log.flatMap((verdict) => {
    const roll = verdict.kind === 'reject-roll' ? log[verdict.target ?? -1] : undefined;
    if (roll?.kind !== 'roll') return [];
    const rolledSince = log
      .slice(verdict.seq)
      .some((line) => line.kind === 'roll' && line.step === roll.step);
    return !rolledSince && (due.includes(roll.step) || verdict.seq > lastPlayed) ? [roll] : [];
  });
}

/** What the GM has said that the player must now act on. */
export function GmWord({ character }: { character: CharacterView }): ReactNode {
  const returned = character.log.findLast(({ kind }) => kind === 'return' || kind === 'submit');
  const keeps = character.log.some((line) => 'fate' in line && line.fate === 'kept');
  return (
    <>
      {returned?.kind === 'return' && (
        <Notice tone="warn" urgent title="Your GM returned this character">
          <Quote>{returned.reason}</Quote>
          <p>
            You can change the name and notes and submit again. Your choices stand, unless your GM rejects a
            roll or you start over.
          </p>
        </Notice>
      )}
      {openRejections(character).map((roll) => (
        <Notice
          key={roll.seq}
          tone="bad"
          urgent
          title={`Your GM rejected your ${roll.total} on ${roll.title}`}
        >
          <Quote>{roll.reason}</Quote>
          {keeps && <p>The rest of the life is kept, and comes back once you have rolled again.</p>}
        </Notice>
      ))}
    </>
  );
}
