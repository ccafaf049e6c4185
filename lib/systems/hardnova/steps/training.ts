import { barred } from '@/lib/engine/pack';
import type { Steps } from '@/lib/engine/prompts';
import type { AllocateRow } from '@/lib/engine/prompts/allocate';
import { amountOf } from '@/lib/engine/prompts/amounts';
import { byName, chiefSkills, figure, rowsTaken, spendPoints, type PointsSpec } from '@/lib/kit';
import { perRow } from '@/lib/memo';
import { counted } from '@/lib/words';
import { CHAPTERS } from '../chapters';
import type { Column, Tables } from '../pack/schema';
import { ABILITY, SKILL, type HardNovaLife } from '../traits';
import { craft } from '../story';

export const schoolsFor = (tables: Tables, background: Column): Column[] =>
  tables['higher-education'].rows.filter((row) => row.background === background.id);

/** Ruling 5: the skills of the background's Early Education column, and of all its Higher Education columns. */
export const backgroundSkills = (tables: Tables, background: Column): Set<string> =>
  new Set([background, ...schoolsFor(tables, background)].flatMap(({ skills }) => skills));

/** A skill at one point a level. */
export function skillRow(life: HardNovaLife, id: string, group?: string): AllocateRow {
  const { tables } = life;
  const skill = SKILL.row(tables, id);
  const [base, max] = [SKILL.of(life, id), figure(tables, 'highest-skill')];
  const [label, detail] = [skill.name, ABILITY.row(tables, skill.ability).name];
  return { id, label, detail, group, base, min: 0, max, cost: 1, closed: barred(skill), weight: 1 + base };
}

const skillsByPrice = perRow((tables: Tables, background: Column) => {
  const own = backgroundSkills(tables, background);
  const ids = tables.skills.rows.toSorted(byName).map(({ id }) => id);
  return { cheap: ids.filter((id) => own.has(id)), dear: ids.filter((id) => !own.has(id)) };
});

/** Every skill at step 7's prices, the cheap ones first. */
export function pricedSkills(life: HardNovaLife, background: Column): AllocateRow[] {
  const { cheap, dear } = skillsByPrice(life.tables, background);
  const cost = figure(life.tables, 'unlisted-skill-cost');
  const cheapGroup = `${background.name} skills: 1 point a level`;
  const dearGroup = `Other skills: ${counted(cost, 'point')} a level`;
  const dearRows = dear.map((id) => skillRow(life, id, dearGroup));
  for (const row of dearRows) [row.cost, row.weight] = [cost, 0.1 + row.base / 2];
  return [...cheap.map((id) => skillRow(life, id, cheapGroup)), ...dearRows];
}

/** Has the player place points on skills, and returns the chief ones in words. Ruling 10: any with no place are lost. */
export function* placePoints(life: HardNovaLife, spec: PointsSpec): Steps<string> {
  const allocation = yield* spendPoints({ tables: [life.tables.figures, life.tables.skills], ...spec });
  for (const row of rowsTaken(spec.rows, allocation))
    SKILL.raise(life, row.id, amountOf(allocation, row) * (spec.lowers ? -1 : 1));
  return chiefSkills(spec.rows, allocation, ({ label }) => craft(label));
}

/** Step 7. */
export function* focusedTraining(life: HardNovaLife, background: Column): Steps {
  life.begin(CHAPTERS.training);
  const points = figure(life.tables, 'training-points') + life.house['heroic-skills'];
  const trained = yield* placePoints(life, {
    step: 'training',
    title: 'Focused Training',
    help: `Spend ${points} points on skills. Those that your family’s schooling never covers cost more.`,
    points,
    rows: pricedSkills(life, background),
  });
  life.tell(`Put long hours into ${trained}.`);
}
