import { numberIn } from '@/lib/engine/life';
import { rowById } from '@/lib/engine/pack';
import type { Steps } from '@/lib/engine/prompts';
import type { AllocateRow, Allocation } from '@/lib/engine/prompts/allocate';
import { amountOf } from '@/lib/engine/prompts/amounts';
import { pointsRow, rowsTaken, spendPoints, whyTooLow } from '@/lib/kit';
import { memo } from '@/lib/memo';
import { allOf, counted, oneOf } from '@/lib/words';
import { CHAPTERS } from '../chapters';
import type { Row, Tables } from '../pack/schema';
import { characteristicOutlook, prospectBars } from '../prospects';
import { fieldsOf, POTENTIAL, type UniverseLife } from '../traits';
import { numeral, skillNames } from '../words';
import { subject } from '../story';

function fieldRow(tables: Tables, field: Row<'fields'>): AllocateRow {
  const { name, cost, mostTimes, excludes = [], skills } = field;
  const rivals = oneOf(excludes.map((rival) => rowById(tables.fields, rival).name));
  return pointsRow(field, {
    detail: `${cost === 1 ? '' : `Costs ${counted(cost, 'point')}. `}${skillNames(tables, skills)}`,
    max: mostTimes,
    whyMax: `${name} can be taken at most ${counted(mostTimes, 'time')}.`,
    cost,
    excludes:
      excludes.length > 0
        ? { ids: excludes, reason: `${name} cannot be combined with ${rivals}.` }
        : undefined,
    // The automatic player favours a costly field, since cheap ones soon use up the points for it.
    weight: Math.max(1, cost * 1.5),
  });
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
  const intellect = POTENTIAL.of(life, 'intellect');
  const rows = fieldRows(tables).map(({ field: { name, minIntellect = 0 }, row }) => {
    const closed = whyTooLow(
      name,
      minIntellect,
      intellect,
      (least) => `an intellect potential of ${least}`,
      numeral,
    );
    return closed && !row.closed ? { ...row, closed } : row;
  });
  const listOf = (allocation: Allocation): string[] =>
    rowsTaken(rows, allocation).flatMap((row) => Array(amountOf(allocation, row)).fill(row.id));
  const allocation = yield* spendPoints({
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
  const studied = rowsTaken(rows, allocation).map(({ label }) => subject(label));
  life.tell(studied.length > 0 ? `Studied ${allOf(studied)}.` : 'Had only a general education.');
}
