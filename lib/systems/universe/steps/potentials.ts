import type { Steps } from '@/lib/engine/prompts';
import { assign } from '@/lib/engine/prompts/assign';
import { byRange, nth, rollOnEach, rowAt, sum } from '@/lib/kit';
import { memo } from '@/lib/memo';
import { allOf } from '@/lib/words';
import { CHAPTERS } from '../chapters';
import { D10 } from '../dice';
import type { Row, Tables } from '../pack/schema';
import { POTENTIAL, POTENTIALS, type UniverseLife } from '../traits';
import { numeral } from '../words';
import { birthright } from '../story';

const ORDINALS = ['First', 'Second', 'Third', 'Fourth'];

/** The multiplier of an Average heritage. */
const AVERAGE = 2;

const heritageTable = memo(({ heritage }: Tables) =>
  byRange(heritage.rows, ({ name, multiplier }) => `${name} (${numeral(multiplier)})`),
);

function influenceOf({ characteristics }: Tables, id: string): string {
  const fed = characteristics.rows.filter(({ potentials }) => potentials.some((each) => each === id));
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
        slots: POTENTIALS.map(({ id, name }) => ({ id, label: name, detail: influenceOf(life.tables, id) })),
        tokens: rolled.map(({ multiplier, name }) => ({ label: numeral(multiplier), detail: name })),
      });
  for (const [index, { id }] of POTENTIALS.entries()) {
    const { multiplier } = nth(rolled, places[id] ?? index + 1);
    life.set(`potential.${id}`, multiplier, alike ? `potential/${index + 1}` : life.cause);
    if (multiplier !== rolled[index]?.multiplier) life.credit(`potential.${id}`, 'reassign-potentials');
  }
}

/** 5.1. */
export function* rollPotentials(life: UniverseLife): Steps {
  const { heritage, 'study-points': study } = life.tables;
  life.begin(CHAPTERS.potentials);
  const free = life.house['reassign-potentials'];
  const { rows, results } = heritageTable(life.tables);
  const rolled: Row<'heritage'>[] = [];
  const specs = POTENTIALS.map(({ id, name }, index) => ({
    id,
    step: `potential/${index + 1}`,
    title: 'Potentials',
    name: free ? ORDINALS[index] : name,
    help: 'What you were born with. High potentials make study count for more; low ones earn more study points.',
    tables: [heritage, study],
    dice: D10,
    graded: true,
    rows,
    results,
  }));
  yield* rollOnEach(specs, (row, { id }) => {
    rolled.push(row);
    if (!free) life.set(`potential.${id}`, row.multiplier);
  });
  if (free) yield* reassign(life, rolled);
  const { points } = rowAt(study, sum(rolled.map(({ multiplier }) => multiplier)));
  life.set('study-points', points);

  const gifts = POTENTIALS.filter(({ id }) => POTENTIAL.of(life, id) > AVERAGE).map(({ name }) =>
    birthright(name),
  );
  life.tell(`Was born with ${allOf(gifts) || 'no special advantages'}.`);
}
