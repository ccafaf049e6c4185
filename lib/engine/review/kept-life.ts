import { isThrown, type Body, type EntryOf } from '@/lib/ledger/entries';
import { replay, type Moment, type Replay } from '../replay';
import { standingEntries, type Character } from './character';

const stepsOf = ({ trail, prompt }: Replay): string[] => [
  ...trail.map(({ entry }) => entry.step),
  ...(prompt ? [prompt.step] : []),
];

/**
 * The steps that replay has left behind. A procedure does not list its steps beforehand, so their order is
 * known only from former lives: a step is behind once replay reaches one that came after it in any of them.
 */
export function stepsBehind(character: Character): (step: string) => boolean {
  const now = replay(character.standing);
  if (!now.prompt) return () => true;
  const reached = new Set(stepsOf(now));
  const behind = new Set(
    character.formerLives.flatMap((life) => {
      const steps = stepsOf(life);
      const furthest = steps.findLastIndex((step) => reached.has(step));
      return steps.slice(0, Math.max(furthest, 0));
    }),
  );
  return (step) => behind.has(step);
}

/** The kept answers that no longer fit: the one that replay stopped at, and those that it passed by. */
export function voidsDue(character: Character): Body<EntryOf<'void'>>[] {
  const { trail, prompt } = replay(character.standing);
  const reached = new Set(trail.map(({ entry }) => entry));
  const waiting = [...character.standing.answers.values()].filter((answer) => !reached.has(answer));
  if (waiting.length === 0) return [];
  const isBehind = stepsBehind(character);
  return waiting
    .filter(({ step }) => step === prompt?.step || isBehind(step))
    .sort((a, b) => a.seq - b.seq)
    .map(({ seq, step }) => ({
      kind: 'void',
      target: seq,
      cause: step === prompt?.step ? 'illegal' : 'passed',
    }));
}

/** The first standing entry that no life has reached. Only a former life explains one that replay does not reach. */
export function unexplained({ standing, formerLives }: Character): Moment['entry'] | undefined {
  const reached = new Set(
    [...formerLives, replay(standing)].flatMap(({ trail }) => trail.map(({ entry }) => entry)),
  );
  return standingEntries(standing).find((entry) => !reached.has(entry));
}

/** Whether the player, in giving this answer, already knew a roll that would come after it. */
export function knewWhatFollowed(character: Character, answer: EntryOf<'answer'>): boolean {
  // Only an act that breaks into a life keeps rolls ahead of it.
  if (character.formerLives.length === 0) return false;
  const wasKept = (seq: number): boolean => {
    const fate = character.fates.get(seq);
    return seq < answer.seq && !(fate && fate.kind !== 'approve-roll' && fate.seq < answer.seq);
  };
  return [...character.formerLives, replay(character.standing)].some(({ trail: life }) => {
    const place = life.findIndex(({ entry }) => entry.step === answer.step);
    return place >= 0 && life.slice(place).some(({ entry }) => isThrown(entry) && wasKept(entry.seq));
  });
}
