import { isDiceEntry, type EntryBody, type EntryOf } from '@/lib/ledger/entries';
import { memo } from '@/lib/memo';
import { faultAt } from '../prompts/pick';
import type { Moment } from '../replay';
import { standingEntries, replayOf, type Character } from './character';
import { layersOf, underWay } from './phase';
import { traceOf, type Trace } from './trace';
import { struckHow } from './verdicts';

/** A fault has the same step wherever it is met, so it says nothing of how far a life has got. */
const stepsOf = ({ trail, prompt }: Trace): string[] => [
  ...trail.map(({ entry }) => entry.step),
  ...(prompt && !faultAt(prompt) ? [prompt.step] : []),
];

/**
 * Tells whether replay has passed a step. A procedure does not list its steps in advance, so their order is known only
 * from former lives: a step is passed once replay reaches one that followed it in any of them.
 */
export function stepsBehind(character: Character): (step: string) => boolean {
  const now = traceOf(character);
  if (!now.prompt) return () => true;
  const reached = new Set(stepsOf(now));
  const behind = new Set<string>();
  const unread = [...character.formerLives];
  // The latest life nearly always settles it, so the others are read only as they are needed.
  return (step) => {
    for (let life; !behind.has(step) && (life = unread.pop());) {
      const steps = stepsOf(life);
      const furthest = steps.findLastIndex((each) => reached.has(each));
      for (const passed of steps.slice(0, Math.max(furthest, 0))) behind.add(passed);
    }
    return behind.has(step);
  };
}

/** The kept answers that no longer fit: the one that replay stopped at, and those that it passed by. */
export function voidsDue(whole: Character): EntryBody<EntryOf<'void'>>[] {
  const character = underWay(whole);
  // Entries can lie ahead of replay only after an act that changed the life's past.
  if (character.formerLives.length === 0) return [];
  const { trail, prompt } = traceOf(character);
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
export function unexplained(whole: Character): Moment['entry'] | undefined {
  const character = underWay(whole);
  const left = new Set(layersOf(character.standing).flatMap(standingEntries));
  for (const { trail } of [replayOf(character), ...character.formerLives.toReversed()]) {
    for (const { entry } of trail) left.delete(entry);
    if (left.size === 0) break;
  }
  return [...left][0];
}

/** By step, the `seq` of each roll that has come after it in some life, and is older than its latest answer. */
const olderRollsAfter = memo((character: Character): Map<string, Set<number>> => {
  const answers = character.entries.filter((entry) => entry.kind === 'answer');
  const latest = new Map(answers.map(({ step, seq }) => [step, seq]));
  const found = new Map<string, Set<number>>();
  for (const { trail } of [...character.formerLives, traceOf(character)]) {
    const later: number[] = [];
    let oldest = Infinity;
    for (const { entry } of trail.toReversed()) {
      const answered = latest.get(entry.step) ?? 0;
      if (isDiceEntry(entry)) {
        later.push(entry.seq);
        oldest = Math.min(oldest, entry.seq);
      }
      if (oldest >= answered) continue;
      const rolls = found.get(entry.step) ?? new Set();
      for (const seq of later) if (seq < answered) rolls.add(seq);
      found.set(entry.step, rolls);
    }
  }
  return found;
});

/** Whether the player, in giving this answer, already knew a roll that would come after it. */
export function knewWhatFollowed(character: Character, answer: EntryOf<'answer'>): boolean {
  if (character.formerLives.length === 0) return false;
  const wasKept = (seq: number): boolean => {
    const fate = character.fates.get(seq);
    return seq < answer.seq && !(fate && fate.seq < answer.seq && struckHow(character, seq));
  };
  return [...(olderRollsAfter(character).get(answer.step) ?? [])].some(wasKept);
}
