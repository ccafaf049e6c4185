import { CONNECTIONS_CHAPTER, CONNECTIONS_RULE } from '@/lib/engine/benefits';
import type { SwitchRule } from '@/lib/engine/house-rules';
import type { Pack } from '@/lib/engine/pack';
import type { Benefit, System } from '@/lib/engine/system';
import type { HouseValues, Values } from '@/lib/ledger/file';
import type { Named } from './rows';
import type { Scores } from './traits/scores';
import type { AnyTables, Subject } from './traits/trait';

/** The house rule under which a connection earns a benefit, such as "a level in one skill". Its id is `connections`. */
export const connectionsRule = (benefit: string): Omit<SwitchRule, 'id' | 'type'> => ({
  name: 'Connections',
  summary: 'Whether sharing an event with another player’s character earns a small benefit.',
  means: {
    on: `Each of your first two connections earns you ${benefit}. This is Muster’s own rule, not the book’s.`,
    off: 'A connection is part of the story, and changes no number.',
  },
  chapter: CONNECTIONS_CHAPTER.id,
  default: false,
});

/** A system's `benefits`, as steps up in one trait. `next` gives a row's new value, or false where it may not rise. */
export const raising =
  <Tables extends AnyTables, Row extends Named & { off?: boolean }>(
    trait: Scores<Tables, Row>,
    next: (now: number, row: Row, subject: Subject<Tables>) => number | false,
  ) =>
  (values: Values, tables: Tables): Benefit[] =>
    trait.rows(tables).flatMap((row) => {
      const from = trait.of({ values, tables }, row.id);
      const value = !row.off && next(from, row, { values, tables });
      if (value === false) return [];
      const id = trait.valueId(row.id);
      const change = { id, from: values[id], to: value, step: undefined, rule: '' };
      return [{ id, value, label: trait.effect(change, tables) ?? `${row.name} ${from} → ${value}` }];
    });

/** A system as it was at revision 1, which had no such house rule. Any other difference is the caller's to take back. */
export function beforeConnections<P extends Pack, House extends HouseValues>(
  next: System<P, House>,
  packSchema: System<P, House>['packSchema'],
): System<P, House> {
  const { revision, ...pack } = next.pack;
  const houseRules = next.houseRules.filter(({ id }) => id !== CONNECTIONS_RULE);
  return { ...next, revision: 1, houseRules, packSchema, pack: pack as P };
}
