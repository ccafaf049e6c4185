import type { Steps } from '@/lib/engine/prompts';
import { byFace, byRange, figure, numbersFrom, rollOn } from '@/lib/kit';
import { memo } from '@/lib/memo';
import { counted, signed } from '@/lib/words';
import { CHAPTERS } from '../chapters';
import { D10 } from '../dice';
import type { Row, Tables } from '../pack/schema';
import { POTENTIAL, type UniverseLife } from '../traits';
import { money } from '../words';
import type { Cell } from './habitat-cell';
import { upbringing } from '../story';

const standingTable = memo(({ standings }: Tables) =>
  byRange(
    standings.rows,
    ({ name }) => name,
    ({ wealthUnit, pointModifier }) =>
      `Wealth of d10 × ${money(wealthUnit)}, and ${signed(pointModifier)} on the roll for initial skill points`,
  ),
);

const wealthTable = memo(({ wealthUnit }: Row<'standings'>) =>
  byFace(
    numbersFrom(1, D10[0]).map((face) => face * wealthUnit),
    money,
  ),
);

const pointsTable = memo(({ rows }: Tables['initial-points']) =>
  byRange(rows, ({ points }) => counted(points, 'point')),
);

/** 5.7. The standing sets the table of one die and the modifier of the other, so they are rolled after it. */
function* rollInheritance(life: UniverseLife, standing: Row<'standings'>): Steps {
  const { 'initial-points': table } = life.tables;
  const common = {
    title: 'Wealth and initial skill points',
    help: 'What your family could give you: money, and time to learn.',
    tables: [life.tables.standings, table],
    dice: D10,
  };
  const pointsRoll = {
    step: 'initial-points',
    name: 'Initial skill points',
    modifiers: [{ label: standing.name, value: standing.pointModifier }],
    ...pointsTable(table),
    ...common,
  };
  const wealth = yield* rollOn({ step: 'wealth', name: 'Wealth', ...wealthTable(standing), ...common }, [
    pointsRoll,
  ]);
  life.set('initial-wealth', wealth);
  life.set('wealth', wealth);
  life.tell(`On leaving home, had ${money(wealth)}.`);
  life.set('initial-points', (yield* rollOn(pointsRoll)).points);
}

/** 5.6. The environ level is the cell's, before any trade. Deep space, which has no cell, adds nothing. */
export function* rollStanding(life: UniverseLife, cell: Cell | undefined): Steps {
  const { tables } = life;
  life.begin(CHAPTERS.standing);
  const social = Math.floor(figure(tables, 'standing-per-social') * POTENTIAL.of(life, 'social'));
  const habitat = cell
    ? [
        { label: 'Urban', value: cell.urban },
        { label: 'Home environ', value: -cell.level },
      ]
    : [];
  const standing = yield* rollOn({
    step: 'standing',
    title: 'Social standing',
    help: 'Your family’s place in the world. City life raises it, and life in the wilds lowers it.',
    tables: [tables.standings],
    dice: D10,
    modifiers: [{ label: 'Social background', value: social }, ...habitat],
    ...standingTable(tables),
  });
  life.set('standing', standing.id);
  life.tell(upbringing(standing.name));
  yield* rollInheritance(life, standing);
}
