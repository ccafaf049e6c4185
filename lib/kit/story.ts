export { GIVEN_NAMES, nameStyle } from '@/lib/story/names';

/**
 * The story's words for the rows of a table, which cannot go in a released pack. They are found by the row's name, so
 * that a row which a GM has added or renamed gets those of `otherwise`.
 */
export function phrases(
  byName: Record<string, string>,
  otherwise: (name: string) => string = (name) => name,
): (name: string) => string {
  const known = new Map(Object.entries(byName));
  return (name) => known.get(name) ?? otherwise(name);
}

/** One of several ways to say a thing, so that it is not said alike each time. `turn` counts from 1. */
export const inTurn = (turn: number, ...ways: [string, ...string[]]): string =>
  ways[(turn - 1) % ways.length] ?? ways[0];
