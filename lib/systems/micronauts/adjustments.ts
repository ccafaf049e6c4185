import type { Adjustable, System } from '@/lib/engine/system';
import type { Values } from '@/lib/ledger/file';
import { batchDice } from './batches';
import type { House } from './house-rules';
import type { MicronautsPack, Tables } from './pack/schema';
import { writeTraits } from './traits';

/** Any die that the pack knows. One of each to a batch, and a species' limitations, bind only the making. */
function offered(values: Values, tables: Tables): Adjustable[] {
  const ladder = tables.downgrades.rows.flatMap(({ from, to }) => [from, to]);
  const allowed = [...new Set([...batchDice(tables), ...ladder])].sort((a, b) => a - b);
  const sizes = { min: Math.min(...allowed), max: Math.max(...allowed), allowed };
  return tables.traits.rows
    .flatMap(({ id, name }) => [
      { id: `die.${id}`, label: `${name} die`, ...sizes },
      { id: `racial.${id}`, label: `${name} Racial die`, ...sizes },
    ])
    .filter(({ id }) => id in values);
}

export const adjustments: System<MicronautsPack, House>['adjustments'] = {
  offered,
  apply(life, id, value) {
    life.set(id, value);
    writeTraits(life);
  },
};
