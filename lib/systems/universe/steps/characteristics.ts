import type { Steps } from '@/lib/engine/prompts';
import { bestOf, byRange, rollOnEach } from '@/lib/kit';
import { memo } from '@/lib/memo';
import { allOf } from '@/lib/words';
import { CHAPTERS } from '../chapters';
import { D100 } from '../dice';
import type { Tables } from '../pack/schema';
import { bonusOf, scoreOf } from '../ratings';
import { CHARACTERISTIC, fieldsOf, POTENTIAL, type UniverseLife } from '../traits';

const chartOf = memo((tables: Tables) =>
  tables.characteristics.rows.map((row) => ({
    row,
    label: ['Study', ...row.potentials.map((id) => POTENTIAL.row(tables, id).name.toLowerCase())].join(' × '),
    ...byRange(tables.ratings.rows, (rating) => `${row.name} ${scoreOf(row, rating)}`),
  })),
);

/** 6.4 to 6.6. */
export function* rollCharacteristics(life: UniverseLife): Steps {
  const { characteristics, ratings } = life.tables;
  life.begin(CHAPTERS.characteristics);
  const fields = fieldsOf(life);
  const specs = chartOf(life.tables).map(({ row, label, rows, results }) => ({
    row,
    step: `characteristic/${row.id}`,
    title: 'Characteristics',
    name: row.name,
    help: 'One d100 for each. Your fields of study, multiplied by your potentials, are added to it.',
    tables: [characteristics, ratings],
    dice: D100,
    graded: true,
    modifiers: [{ label, value: bonusOf(life, fields, row) }],
    rows,
    results,
  }));
  yield* rollOnEach(specs, (rating, { row }) =>
    life.set(CHARACTERISTIC.valueId(row.id), scoreOf(row, rating)),
  );

  const best = bestOf(characteristics.rows, ({ id, divisor = 1 }) => CHARACTERISTIC.of(life, id) * divisor);
  const gifts = best.map(({ name }) => name.toLowerCase());
  life.tell(`As an adult, was known for ${allOf(gifts.slice(0, 3))}.`);
}
