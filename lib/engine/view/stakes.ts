import { replay } from '../replay';
import type { Character } from '../review/character';
import { logOf, titleOf, type AnswerLine, type Fate, type RollLine } from './log';

type Played = RollLine | AnswerLine;

/** What an act would do to a life, for a GM to see before confirming it. */
export interface Stakes {
  /** What would no longer count, as it reads now. */
  lost: Played[];
  /** What would be set aside, to come back wherever it still fits. */
  kept: Played[];
  /** The prompt that the player would meet next. None, if the life would be complete. */
  resumesAt?: string;
  /** Whether it takes a submission back. */
  unsubmits: boolean;
}

export function stakesOf(before: Character, after: Character): Stakes {
  const then = logOf(after, {});
  const fateThen = (seq: number): Fate | undefined => {
    const line = then[seq];
    return line && 'fate' in line ? line.fate : undefined;
  };
  const counting = logOf(before, {}).flatMap((line) =>
    'fate' in line && (line.fate === 'standing' || line.fate === 'kept') && fateThen(line.seq) !== 'standing'
      ? [line]
      : [],
  );
  const { prompt } = replay(after.standing);
  return {
    lost: counting.filter(({ seq }) => fateThen(seq) !== 'kept'),
    kept: counting.filter(({ seq }) => fateThen(seq) === 'kept'),
    resumesAt: prompt && titleOf({ prompt }),
    unsubmits: before.status === 'submitted' && after.status === 'draft',
  };
}
