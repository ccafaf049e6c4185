import type { Steps } from '@/lib/engine/prompts';
import { roll, rowsByFace, type Roll } from '@/lib/engine/prompts/roll';
import { memo } from '@/lib/memo';
import { counted, signed } from '@/lib/words';
import { CHAPTERS } from '../chapters';
import type { Row, Tables } from '../pack/schema';
import { D10, rowAt, rowsOf } from '../rolls';
import { figure, money, potential, type UniverseLife } from '../traits';
import type { Cell } from './habitat-cell';

const standingRows = memo(({ standings }: Tables) =>
  rowsOf(
    standings,
    ({ name }) => name,
    ({ wealthUnit, pointModifier }) =>
      `d10 × ${money(wealthUnit)}; ${signed(pointModifier)} to the skill point die`,
  ),
);

const wealthRows = memo(({ wealthUnit }: Row<'standings'>) =>
  rowsByFace(Array.from({ length: D10[0] }, (_, index) => ({ label: money((index + 1) * wealthUnit) }))),
);

/** 5.7. The family sets the table of one die and the modifier of the other, so they follow its roll. */
function* rollInheritance(life: UniverseLife, standing: Row<'standings'>): Steps<number> {
  const { 'initial-points': table } = life.tables;
  const common = {
    title: 'Wealth and initial skill points',
    help: 'What your family could give you: money, and time to learn.',
    tables: [life.tables.standings, table],
    dice: D10,
  };
  const pointsRoll: Roll = {
    step: 'initial-points',
    name: 'Initial skill points',
    modifiers: [{ label: standing.name, value: standing.pointModifier }],
    rows: rowsOf(table, ({ points }) => counted(points, 'point')),
    ...common,
  };
  const face = yield* roll({ step: 'wealth', name: 'Wealth', rows: wealthRows(standing), ...common }, [
    pointsRoll,
  ]);
  const wealth = face * standing.wealthUnit;
  life.set('initial-wealth', wealth);
  life.set('wealth', wealth);
  life.set('initial-points', rowAt(table, yield* roll(pointsRoll)).points);
  return wealth;
}

/** 5.6. The environ level is the cell's, before any trade. Deep space, which has no cell, adds nothing. */
export function* rollStanding(life: UniverseLife, cell: Cell | undefined): Steps {
  const { tables } = life;
  life.begin(CHAPTERS.standing);
  const social = Math.floor(figure(tables, 'standing-per-social') * potential(life, 'social'));
  const habitat = cell
    ? [
        { label: 'Urban', value: cell.urban },
        { label: 'Home environ', value: -cell.level },
      ]
    : [];
  const total = yield* roll({
    step: 'standing',
    title: 'Social standing',
    help: 'Your family’s place in the world. City life raises it, and life in the wilds lowers it.',
    tables: [tables.standings],
    dice: D10,
    modifiers: [{ label: 'Social background', value: social }, ...habitat],
    rows: standingRows(tables),
  });
  const standing = rowAt(tables.standings, total);
  life.set('standing', standing.id);
  life.caption(standing.name);
  life.tell(`Started out with ${money(yield* rollInheritance(life, standing))}.`);
}
