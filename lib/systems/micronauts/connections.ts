import { numberIn } from '@/lib/engine/life';
import type { Benefit } from '@/lib/engine/system';
import type { Values } from '@/lib/ledger/file';
import { batchDice, breaks } from './batches';
import type { Tables } from './pack/schema';
import { speciesOf } from './persona';

/** A die grows by one size, to the middle one of a batch at most, and within its species' limitations. */
export function benefits(values: Values, tables: Tables): Benefit[] {
  const dice = batchDice(tables);
  const smaller = dice.slice(0, Math.ceil(dice.length / 2));
  const { limitations = [] } = speciesOf({ values, tables }) ?? {};
  return tables.traits.rows.flatMap(({ id, name, batch }) => {
    const sides = numberIn(values, `die.${id}`);
    const value = batch !== 'identity' && smaller.find((size) => size > sides);
    if (!value || limitations.some((limit) => limit.trait === id && breaks(value, limit))) return [];
    return [{ id: `die.${id}`, value, label: `${name} D${sides} → D${value}` }];
  });
}
