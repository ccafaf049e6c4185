import { recall, type Character } from '@/lib/engine/character/character';

/** Room between one chapter's place and the next for the times that it repeats, as a term does. */
const CHAPTER_SPAN = 10_000;

/** Further than any life that is still being made. */
export const FINISHED = 1_000 * CHAPTER_SPAN;

/** Where a life has got to, for comparing it with the others of its game. */
export interface Place {
  /** Higher is further on. Every term comes before the chapter that follows the terms, however many a life has. */
  rank: number;
  /** The title of the chapter under way. None once the life is complete. */
  chapter?: string;
  /** Set while nothing has been done in that chapter: the title of the one just ended. */
  after?: string;
}

export function placeOf(character: Character): Place {
  const { life, prompt, trail } = recall(character);
  if (!prompt) return { rank: FINISHED };
  const { chapters } = character.standing.game.system;
  const rank = life.story.reduce(
    (earlier, { chapter }) =>
      Math.max(earlier + 1, CHAPTER_SPAN * chapters.findIndex(({ id }) => id === chapter.id)),
    0,
  );
  const chapter = life.chapter.title;
  const latest = trail.at(-1)?.chapter.title;
  return { rank, chapter, after: latest === chapter ? undefined : latest };
}
