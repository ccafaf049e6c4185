import { replayOf, type Character } from '@/lib/engine/character/character';
import { fitted, hopesIn, type Wish } from '@/lib/lab/wishes';
import { Refusal } from '@/lib/refusal';
import { oneOf, quoted } from '@/lib/words';
import { withMeanings } from './glossary';
import type { Turn } from './turn';

/** The id of the text, beside the ledger, that holds what the player hopes to be. */
export const HOPE = 'hope';

export interface HopeView {
  /** What the player may hope to be: "a pilot". */
  options: Wish['option'][];
  /** The id of the one that they have named, if the rules still offer it. */
  chosen?: string;
}

export function hopeViewOf({ standing }: Character, hope: string | undefined): HopeView {
  const options = hopesIn(standing.game).map(({ option }) => option);
  return { options, chosen: options.find(({ id }) => id === hope)?.id };
}

/** Refuses a hope that the character's game does not offer. An empty one drops the hope. */
export function checkHope(character: Character, hope: string | undefined): void {
  const { options, chosen } = hopeViewOf(character, hope);
  if (!hope || chosen) return;
  const ids = oneOf([...options.map(({ id }) => id), 'an empty text for none']);
  throw new Refusal(`${quoted(hope)} is not a hope in this game. Use ${ids}.`);
}

/** The turn with help for a newcomer: what each offer means, and how it fits the hope. */
export function guided(
  turn: Turn | undefined,
  character: Character,
  hope: string | undefined,
): Turn | undefined {
  if (turn?.kind !== 'question') return turn;
  const { game } = character.standing;
  const wishes = hopesIn(game).filter(({ option }) => option.id === hope);
  return {
    ...turn,
    question: fitted(withMeanings(turn.question, game), replayOf(character).life.values, wishes),
  };
}
