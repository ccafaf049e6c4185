import { numberIn } from '@/lib/engine/life';
import type { Steps } from '@/lib/engine/prompts';
import { assign } from '@/lib/engine/prompts/assign';
import { resultAt, rollBatch } from '@/lib/engine/prompts/roll';
import { allOf, counted } from '@/lib/words';
import { CHAPTERS } from '../chapters';
import { potentialIds, type PotentialId, type Row, type Tables } from '../pack/schema';
import { D10, rowAt, rowsOf } from '../rolls';
import { numeral, potential, POTENTIAL_NAMES, type UniverseLife } from '../traits';

const ORDINALS = ['First', 'Second', 'Third', 'Fourth'];

function influenceOf({ characteristics }: Tables, id: PotentialId): string {
  const fed = characteristics.rows.filter(({ potentials }) => potentials.includes(id));
  return [...fed.map(({ name }) => name), ...(id === 'social' ? ['Social standing'] : [])].join(', ');
}

/** WAROW 5.1. */
function* reassign(life: UniverseLife, rolled: Row<'heritage'>[]): Steps {
  const alike = new Set(rolled.map(({ multiplier }) => multiplier)).size === 1;
  const places = alike
    ? {}
    : yield* assign({
        step: 'potentials',
        title: 'Place your potentials',
        help: 'Give each potential one of your four rolls. It multiplies what study adds to the characteristics named.',
        slots: potentialIds.options.map((id) => ({
          id,
          label: POTENTIAL_NAMES[id],
          detail: influenceOf(life.tables, id),
        })),
        tokens: rolled.map(({ multiplier, name }) => ({ label: numeral(multiplier), detail: name })),
      });
  for (const [index, id] of potentialIds.options.entries()) {
    const { multiplier } = resultAt(rolled, places[id] ?? index + 1);
    life.set(`potential.${id}`, multiplier, alike ? `potential/${index + 1}` : life.cause);
    if (multiplier !== rolled[index]?.multiplier) life.credit(`potential.${id}`, 'reassign-potentials');
  }
}

/** 5.1. */
export function* rollPotentials(life: UniverseLife): Steps {
  const { heritage, 'study-points': study } = life.tables;
  life.begin(CHAPTERS.potentials);
  const free = life.house['reassign-potentials'];
  const rows = rowsOf(heritage, ({ name, multiplier }) => `${name} (${numeral(multiplier)})`);
  const rolled: Row<'heritage'>[] = [];
  const specs = potentialIds.options.map((id, index) => ({
    id,
    step: `potential/${index + 1}`,
    title: 'Potentials',
    name: free ? ORDINALS[index] : POTENTIAL_NAMES[id],
    help: 'What you were born with. High potentials make study count for more; low ones earn more study points.',
    tables: [heritage, study],
    dice: D10,
    rows,
  }));
  yield* rollBatch(specs, (face, { id }) => {
    const row = rowAt(heritage, face);
    rolled.push(row);
    if (!free) life.set(`potential.${id}`, row.multiplier);
  });
  if (free) yield* reassign(life, rolled);
  life.set(
    'study-points',
    rowAt(
      study,
      rolled.reduce((sum, row) => sum + row.multiplier, 0),
    ).points,
  );

  const gifts = potentialIds.options.map(
    (id) => `${POTENTIAL_NAMES[id].toLowerCase()} ${numeral(potential(life, id))}`,
  );
  life.tell(`Born with ${allOf(gifts)}.`);
  life.caption(counted(numberIn(life.values, 'study-points'), 'study point'));
}
