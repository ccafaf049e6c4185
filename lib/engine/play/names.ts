import type { Texts } from '@/lib/ledger/file';

// A name that a member types is the label of the quick change that made the thing. Totals and results, which are kept
// for good, hold only its name id, so that the name can be erased.

const NAME_ID = /@[0-9a-f]{20}/g;

export const nameIdFrom = (hash: string): string => `@${hash.slice(0, 20)}`;

export const nameIdsIn = (texts: readonly string[]): string[] => [...new Set(texts.join().match(NAME_ID))];

/** Puts each name in the place of its id. */
export const withNames = (words: string, names: Texts = {}): string =>
  words.replace(NAME_ID, (id) => names[id] || 'Unnamed');
