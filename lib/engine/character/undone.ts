import { fits } from '../replay';
import type { Character } from './character';
import { nodeOf, type TraceNode } from './trace';

type Undone = Pick<Character, 'undone' | 'undoneTo'>;

/**
 * Finding a new node costs a run of the procedure. Past this many, the log describes an undone answer by the prompt
 * that its step had at an earlier node.
 */
const MAX_NODES = 40;

/** For a character whose answer has just been struck, and whose life is therefore back at that answer's step. */
export function withUndone(character: Character, target: number): Undone {
  const { undone, undoneTo, entries } = character;
  const entry = entries[target];
  if (entry?.kind !== 'answer') return { undone, undoneTo };
  const asksIt = ({ prompt }: TraceNode): boolean => prompt?.step === entry.step;
  const similar = undoneTo.length < MAX_NODES ? [] : undoneTo.filter(asksIt);
  const node = similar.find(({ prompt }) => prompt && fits(entry, prompt)) ?? nodeOf(character);
  const { game, prompt, chapter } = node;
  if (!prompt || !asksIt(node)) return { undone, undoneTo };
  return {
    undone: undone.with([target], { entry, game, prompt, chapter, changes: [], changesBefore: 0, story: [] }),
    undoneTo: undoneTo.includes(node) ? undoneTo : [node, ...undoneTo],
  };
}
