import type { Pack } from '@/lib/engine/pack';
import { CASH_TOTAL, type Belongings, type Thing } from '@/lib/engine/play/gear';
import type { PlayChange } from '@/lib/engine/play/move';
import { withNames } from '@/lib/engine/play/names';
import type { Amounts } from '@/lib/engine/prompts/amounts';
import type { SheetContext, SheetItem } from '@/lib/engine/sheet';
import type { Values } from '@/lib/ledger/file';
import { memo } from '@/lib/memo';

// A thing's running total is how many have been gained since creation. Its id must mean the same to every holder,
// whatever pack they are pinned to:
//   item/ID           a row of a pack. A label goes with it, for a holder whose pack lacks the row.
//   kept?name=NAME    a possession that a pack names only in words.
//   own/NAME_ID/LOAD  a thing that a member has named.

/** A character or, with no `values`, the party. */
export interface Owner<P extends Pack = Pack> {
  values?: Values;
  tables: P['tables'];
  play: Amounts;
}

export type Described = Omit<Thing, 'id' | 'count'>;

/** What is particular to one game's cash and gear. */
export interface GearRules<P extends Pack = Pack> {
  money?: {
    name: string;
    unit: string;
    show(amount: number): string;
    /** What a character has before its running total. */
    start(values: Values, play: Amounts): number;
  };
  /** How many of each thing a character was made with, by its id. */
  starting?(values: Values, tables: P['tables']): Amounts;
  /** The row with this id, if the owner's pack has it. */
  row?(owner: Owner<P>, id: string): Described | undefined;
  /** Other totals that count things, by id. */
  others?: Record<string, Described>;
  /** Whether things have a load. */
  weighs?: boolean;
  /** What else changes when some of a thing leave their holder, for another or for nowhere. */
  parting?(from: Owner<P> & { id: string }, thing: Thing, amount: number, to?: string): PlayChange[];
}

const ITEM = 'item/';
const KEPT = 'kept?';
const LABEL = 'label?';
const OWN = /^own\/(@\w+)\/(\d{1,2})$/;

export const itemId = (row: string): string => `${ITEM}${row}`;
export const ownId = (nameId: string, load: number): string => `own/${nameId}/${load}`;

export const rowIdOf = (id: string): string | undefined =>
  id.startsWith(ITEM) ? id.slice(ITEM.length) : undefined;

export const keptId = (name: string): string => `${KEPT}${new URLSearchParams({ name })}`;

/** How often each id is in a list. */
export function tally(ids: readonly string[]): Amounts {
  const counts: Amounts = {};
  for (const id of ids) counts[id] = (counts[id] ?? 0) + 1;
  return counts;
}

/** The label that goes to a thing's new holder. Its amount means nothing. */
export function labelFor({ id, name, load = 0, bundle = 1 }: Thing, character: string): PlayChange[] {
  const label = new URLSearchParams({ id, name, load: `${load}`, bundle: `${bundle}` });
  return rowIdOf(id) ? [{ character, id: `${LABEL}${label}`, amount: 1 }] : [];
}

const fieldsOf = (total: string): Partial<Record<string, string>> =>
  Object.fromEntries(new URLSearchParams(total.slice(total.indexOf('?'))));

const labelsIn = memo((play: Amounts) =>
  Object.keys(play)
    .filter((total) => total.startsWith(LABEL))
    .map(fieldsOf),
);

function fromLabel(play: Amounts, id: string, row: string): Described {
  const { name = row, load, bundle } = labelsIn(play).find((label) => label.id === id) ?? {};
  const atLeast = (least: number, digits = ''): number =>
    Math.max(least, /^\d{1,9}(\.\d{1,9})?$/.test(digits) ? +digits : 0);
  return { name, load: atLeast(0, load), bundle: atLeast(1, bundle), note: 'from other rules' };
}

function describe<P extends Pack>(rules: GearRules<P>, owner: Owner<P>, id: string): Described | undefined {
  const row = rowIdOf(id);
  if (row) return rules.row?.(owner, row) ?? fromLabel(owner.play, id, row);
  if (id.startsWith(KEPT)) return { name: fieldsOf(id).name ?? '' };
  const [, name, load] = OWN.exec(id) ?? [];
  if (name) return { name, load: Number(load) };
  return rules.others && Object.hasOwn(rules.others, id) ? rules.others[id] : undefined;
}

/** Everything that was ever counted, what the character was made with first. A count may be 0 or less. */
export function countedThings<P extends Pack>(rules: GearRules<P>, owner: Owner<P>): Thing[] {
  const { values, tables, play } = owner;
  const start = (values && rules.starting?.(values, tables)) ?? {};
  return Object.keys({ ...start, ...play }).flatMap((id) => {
    const described = describe(rules, owner, id);
    return described ? { ...described, id, count: (start[id] ?? 0) + (play[id] ?? 0) } : [];
  });
}

export const thingsOf = <P extends Pack>(rules: GearRules<P>, owner: Owner<P>): Thing[] =>
  countedThings(rules, owner).filter(({ count }) => count > 0);

/** It is below 0 only after a GM has adjusted what the character started with. */
export const cashOf = <P extends Pack>({ money }: GearRules<P>, { values, play }: Owner<P>): number =>
  ((values && money?.start(values, play)) ?? 0) + (play[CASH_TOTAL] ?? 0);

export function belongingsOf<P extends Pack>(rules: GearRules<P>, owner: Owner<P>): Belongings {
  const { money } = rules;
  const amount = cashOf(rules, owner);
  return {
    money: money && {
      name: owner.values ? money.name : 'Purse',
      amount,
      words: money.show(amount),
      unit: money.unit,
    },
    things: thingsOf(rules, owner),
  };
}

export const times = (label: string, count: number): string =>
  count > 1 ? `${label} ×${count.toLocaleString('en')}` : label;

export const countedLabel = (name: string, count: number): Pick<SheetItem, 'label' | 'counted'> => ({
  label: times(name, count),
  counted: { name, count },
});

/** A line on a sheet for each thing. `more` adds to those that the character was made with. */
export function thingLines<P extends Pack>(
  rules: GearRules<P>,
  { values, tables }: { values: Values; tables: P['tables'] },
  { play, names }: Pick<SheetContext, 'play' | 'names'>,
  more?: Partial<SheetItem>,
): SheetItem[] {
  const start = rules.starting?.(values, tables) ?? {};
  return thingsOf(rules, { values, tables, play }).map(({ id, name, count, note }) => ({
    ...countedLabel(withNames(name, names), count),
    ...(note && { note }),
    ...(id in start ? { id: 'possessions', ...more } : { id: 'gear' }),
  }));
}
