import { bestFirst, fitOf, type Offer } from '@/lib/engine/prompts/common';

/** A list of more offers than this folds, and can be searched. */
export const LONG_LIST = 10;

/** A fold takes about as much room as this many offers, so no fewer are cut from a group. */
const WORTH_FOLDING = 3;

/** A run of offers under one heading. */
export interface Part<Item> {
  title: string;
  shown: Item[];
  /** These follow behind a fold. With none shown, the heading itself is the fold. */
  folded: Item[];
}

export interface Arrangement {
  /** The groups that always start folded. */
  folded?: readonly string[];
  /** How many offers of a long list to show. Without it, a list is as long as it needs to be. */
  room?: number;
}

const FITTING = 'Fits your hope';

const fitsHope = (offer: Offer): boolean => fitOf(offer) > 1;

const closedLast = <Item extends Offer>(offers: readonly Item[]): Item[] =>
  offers.toSorted((a, b) => +!!a.closed - +!!b.closed);

/** Whether the open offers are of several groups, so that one which is moved to the top must name its own. */
export const spansGroups = (offers: readonly Offer[]): boolean =>
  new Set(offers.filter(({ closed }) => !closed).map(({ group }) => group)).size > 1;

/** Puts what fits the player's hope first, then each group, and folds what a long list has no room for. */
export function arrange<Item extends Offer>(
  offers: readonly Item[],
  { folded = [], room = Infinity }: Arrangement,
): Part<Item>[] {
  const long = offers.length > LONG_LIST;
  const fitting = bestFirst(offers.filter(fitsHope));
  const others = offers.filter((offer) => !fitsHope(offer));
  if (!long && offers.every(({ group }) => !group))
    return [{ title: '', shown: closedLast([...fitting, ...others]), folded: [] }];

  const parts: Part<Item>[] = [];
  let left = long ? room : Infinity;
  function add(title: string, members: Item[], fold: boolean): void {
    const count = fold
      ? 0
      : members.length - left < WORTH_FOLDING && left > 0
        ? members.length
        : Math.max(0, left);
    // A closed offer gives up its place to an open one.
    const ordered = count < members.length ? closedLast(members) : members;
    parts.push({ title, shown: ordered.slice(0, count), folded: ordered.slice(count) });
    left -= count;
  }
  if (fitting.length > 0) add(FITTING, fitting, false);
  for (const name of new Set(others.map(({ group = '' }) => group))) {
    const members = others.filter(({ group = '' }) => group === name);
    // The first of a list is never hidden for want of room, and no later group is begun just to show one.
    const cramped = parts.length > 0 && left < Math.min(2, members.length);
    add(name || (fitting.length > 0 ? 'Others' : ''), members, folded.includes(name) || cramped);
  }
  return parts;
}
