import type { Steps } from '@/lib/engine/prompts';
import { rollBatch } from '@/lib/engine/prompts/roll';
import { memo } from '@/lib/memo';
import { allOf } from '@/lib/words';
import { CHAPTERS } from '../chapters';
import type { Tables } from '../pack/schema';
import { bonusOf, scoreOf } from '../ratings';
import { D100, rowAt, rowsOf } from '../rolls';
import { characteristic, characteristicValue, fieldsOf, POTENTIAL_NAMES, type UniverseLife } from '../traits';

const chartOf = memo(({ characteristics, ratings }: Tables) =>
  characteristics.rows.map((row) => ({
    row,
    label: ['Study', ...row.potentials.map((id) => POTENTIAL_NAMES[id].toLowerCase())].join(' × '),
    rows: rowsOf(ratings, (rating) => `${row.name} ${scoreOf(row, rating)}`),
  })),
);

/** 6.4 to 6.6. */
export function* rollCharacteristics(life: UniverseLife): Steps {
  const { characteristics, ratings } = life.tables;
  life.begin(CHAPTERS.characteristics);
  const fields = fieldsOf(life);
  const specs = chartOf(life.tables).map(({ row, label, rows }) => ({
    row,
    step: `characteristic/${row.id}`,
    title: 'Characteristics',
    name: row.name,
    help: 'One d100 for each. Your fields of study, multiplied by your potentials, are added to it.',
    tables: [characteristics, ratings],
    dice: D100,
    modifiers: [{ label, value: bonusOf(life, fields, row) }],
    rows,
  }));
  yield* rollBatch(specs, (total, { row }) =>
    life.set(characteristicValue(row.id), scoreOf(row, rowAt(ratings, total))),
  );

  const ranks = characteristics.rows.map(({ id, name, divisor = 1 }) => ({
    name,
    rank: characteristic(life, id) * divisor,
  }));
  const best = Math.max(...ranks.map(({ rank }) => rank));
  const gifts = ranks.filter(({ rank }) => rank === best).map(({ name }) => name.toLowerCase());
  life.tell(`Came of age, notable above all for ${allOf(gifts)}.`);
}
