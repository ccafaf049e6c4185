import type { EntryOf } from '@/lib/ledger/entries';
import type { Change, Chapter, Life } from './life';
import type { Benefit, Game } from './system';

/** The id of the house rule under which a connection earns a benefit. */
export const CONNECTIONS_RULE = 'connections';

export const CONNECTIONS_CHAPTER: Chapter = { id: 'connections', title: 'Connections', rule: 'House rule' };

export const MOST_BENEFITS = 2;

export interface Earned {
  entry: EntryOf<'benefit'>;
  benefit: Benefit;
  changes: Change[];
}

export const earnsBenefits = ({ rules }: Game): boolean => rules.houseRules[CONNECTIONS_RULE] === true;

export const benefitsIn = (game: Game, { values, tables }: Life): Benefit[] =>
  (earnsBenefits(game) && game.system.benefits?.(values, tables)) || [];

/** Sets a number on a complete life, with whatever follows from it. Returns the changes. */
export function setNumber({ system }: Game, life: Life, id: string, value: number): Change[] {
  const before = life.changes.length;
  if (system.adjustments?.apply) system.adjustments.apply(life, id, value);
  else life.set(id, value);
  return life.changes.slice(before);
}

/** Applies benefits to a complete life, in order. One that the life is no longer offered does nothing. */
export function earn(game: Game, life: Life, entries: readonly EntryOf<'benefit'>[]): Earned[] {
  if (entries.length === 0) return [];
  life.begin(CONNECTIONS_CHAPTER);
  life.cause = undefined;
  return entries.flatMap((entry) => {
    const benefit = benefitsIn(game, life).find(({ id }) => id === entry.id);
    if (!benefit) return [];
    life.credit(benefit.id, CONNECTIONS_RULE);
    return [{ entry, benefit, changes: setNumber(game, life, benefit.id, benefit.value) }];
  });
}
