// Separate from events.ts, so that a page can use it without loading the engine.

/** The id of the text that lists the people whom a player has made up, one on each line. */
export const ACQUAINTANCES = 'acquaintances';

export const isLineId = (id: string): boolean => id.startsWith('line/');

export const isOwnWordsId = (id: string): boolean =>
  id === ACQUAINTANCES || isLineId(id) || id.startsWith('contact/');
