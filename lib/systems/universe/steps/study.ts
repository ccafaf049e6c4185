import { numberIn } from '@/lib/engine/life';
import { barred, rowById } from '@/lib/engine/pack';
import type { Steps } from '@/lib/engine/prompts';
import type { AllocateRow, Allocation } from '@/lib/engine/prompts/allocate';
import { amountOf } from '@/lib/engine/prompts/amounts';
import { memo } from '@/lib/memo';
import { allOf, counted, oneOf } from '@/lib/words';
import { CHAPTERS } from '../chapters';
import type { Row, Tables } from '../pack/schema';
import { characteristicOutlook, prospectBars } from '../prospects';
import { place } from '../training';
import { fieldNames, fieldsOf, numeral, potential, skillNames, type UniverseLife } from '../traits';

function fieldRow(tables: Tables, field: Row<'fields'>): AllocateRow {
  const { id, name, cost, mostTimes, excludes = [], skills } = field;
  const rivals = oneOf(excludes.map((rival) => rowById(tables.fields, rival).name));
  return {
    id,
    label: name,
    detail: `${cost === 1 ? '' : `Costs ${counted(cost, 'point')}. `}${skillNames(tables, skills)}`,
    base: 0,
    min: 0,
    max: mostTimes,
    closed: barred(field),
    whyMax: `${name} can be taken at most ${counted(mostTimes, 'time')}.`,
    cost,
    excludes:
      excludes.length > 0
        ? { ids: excludes, reason: `${name} cannot be combined with ${rivals}.` }
        : undefined,
    // A dear field is soon shut out by the cheap ones, unless it is favoured.
    weight: Math.max(1, cost * 1.5),
  };
}

const fieldRows = memo((tables: Tables) =>
  tables.fields.rows
    .filter(({ universal }) => !universal)
    .map((field) => ({ field, row: fieldRow(tables, field) })),
);

/** 6.1. */
export function* chooseFields(life: UniverseLife): Steps {
  const { tables } = life;
  life.begin(CHAPTERS.study);
  const points = numberIn(life.values, 'study-points');
  const intellect = potential(life, 'intellect');
  const rows = fieldRows(tables).map(({ field: { name, minIntellect = 0 }, row }) =>
    intellect >= minIntellect || row.closed
      ? row
      : {
          ...row,
          closed: `${name} needs an intellect potential of ${numeral(minIntellect)}; you have ${numeral(intellect)}.`,
        },
  );
  const listOf = (allocation: Allocation): string[] =>
    rows
      .filter((row) => amountOf(allocation, row) > 0)
      .flatMap((row) => Array(amountOf(allocation, row)).fill(row.id));
  const allocation = yield* place({
    step: 'fields',
    title: 'Fields of study',
    help: `Spend ${counted(points, 'study point')}. Fields open skills, improve the characteristics that you are about to roll, and decide which professions can take you: watch the chances change.`,
    tables: [tables.fields, tables.professions],
    points,
    leftover: 'Study points that you do not spend now are lost.',
    rows,
    preview(considered) {
      const fields = fieldsOf(life, listOf(considered));
      return [prospectBars(life, fields), characteristicOutlook(life, fields)];
    },
  });
  const taken = listOf(allocation);
  life.set('fields', taken);
  life.tell(
    taken.length > 0 ? `Studied ${allOf(fieldNames(tables, taken))}.` : 'Had only a general education.',
  );
}
