import type { Body, EntryOf } from '@/lib/ledger/entries';
import { replay } from '../replay';
import type { Character } from './character';

/**
 * The steps that replay has left behind. A procedure does not list its steps beforehand, so their order is
 * known only from former lives: a step is behind once replay reaches one that came after it in any of them.
 */
export function stepsBehind(character: Character): (step: string) => boolean {
  const { trail, prompt } = replay(character.standing);
  if (!prompt) return () => true;
  const reached = new Set([...trail.map(({ entry }) => entry.step), prompt.step]);
  const behind = new Set(
    character.formerLives.flatMap((life) => {
      const steps = life.map(({ entry }) => entry.step);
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
  const isBehind = stepsBehind(character);
  return [...character.standing.answers.values()]
    .filter((answer) => !reached.has(answer) && (answer.step === prompt?.step || isBehind(answer.step)))
    .sort((a, b) => a.seq - b.seq)
    .map(({ seq, step }) => ({
      kind: 'void',
      target: seq,
      cause: step === prompt?.step ? 'illegal' : 'passed',
    }));
}

/** Whether the player, in giving this answer, already knew a roll that would come after it. */
export function knewWhatFollowed(character: Character, answer: EntryOf<'answer'>): boolean {
  const wasKept = (seq: number): boolean => {
    const fate = character.fates.get(seq);
    return seq < answer.seq && !(fate?.kind === 'reject-roll' && fate.seq < answer.seq);
  };
  return [...character.formerLives, replay(character.standing).trail].some((life) => {
    const place = life.findIndex(({ entry }) => entry.step === answer.step);
    return place >= 0 && life.slice(place).some(({ entry }) => entry.kind === 'roll' && wasKept(entry.seq));
  });
}
