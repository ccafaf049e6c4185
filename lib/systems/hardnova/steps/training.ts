import { barred, rowById } from '@/lib/engine/pack';
import type { Steps } from '@/lib/engine/prompts';
import { allocate, rowsWithRoom, type AllocatePrompt, type AllocateRow } from '@/lib/engine/prompts/allocate';
import { perRow } from '@/lib/memo';
import { allOf, counted } from '@/lib/words';
import { CHAPTERS } from '../chapters';
import type { Column, Row, Tables } from '../pack/schema';
import { figure, shiftSkill, skillLevel, skillName, type HardNovaLife } from '../traits';

/** Ruling 5: the skills of the background's Early Education column, and of all its Higher Education columns. */
export function backgroundSkills(tables: Tables, background: Column): Set<string> {
  const schools = tables['higher-education'].rows.filter((row) => row.background === background.id);
  return new Set([background, ...schools].flatMap(({ skills }) => skills));
}

interface Price {
  skill: Row<'skills'>;
  detail: string;
  max: number;
  cost: number;
  group?: string;
  /** Whether the family's schooling never covers it. */
  dear: boolean;
}

const atOnePoint = (tables: Tables, skill: Row<'skills'>): Price => ({
  skill,
  detail: rowById(tables.abilities, skill.ability).name,
  max: figure(tables, 'highest-skill'),
  cost: 1,
  dear: false,
});

/** Step 7's prices, the cheap ones first. */
const priceList = perRow((tables: Tables, background: Column): Price[] => {
  const cheap = backgroundSkills(tables, background);
  const cost = figure(tables, 'unlisted-skill-cost');
  const all = tables.skills.rows
    .toSorted((a, b) => (a.name < b.name ? -1 : 1))
    .map((skill) => atOnePoint(tables, skill));
  const cheapGroup = `${background.name} skills: 1 point a level`;
  const dearGroup = `Other skills: ${counted(cost, 'point')} a level`;
  return [
    ...all.filter(({ skill }) => cheap.has(skill.id)).map((price) => ({ ...price, group: cheapGroup })),
    ...all
      .filter(({ skill }) => !cheap.has(skill.id))
      .map((price) => ({ ...price, group: dearGroup, cost, dear: true })),
  ];
});

function rowAt(life: HardNovaLife, { skill, detail, max, cost, group, dear }: Price): AllocateRow {
  const { id, name: label } = skill;
  const base = skillLevel(life, id);
  const weight = dear ? 0.1 + base / 2 : 1 + base;
  return { id, label, detail, group, base, min: 0, max, cost, closed: barred(skill), weight };
}

/** A skill at one point a level. */
export const skillRow = (life: HardNovaLife, id: string): AllocateRow =>
  rowAt(life, atOnePoint(life.tables, rowById(life.tables.skills, id)));

/** Every skill at step 7's prices. */
export const pricedSkills = (life: HardNovaLife, background: Column): AllocateRow[] =>
  priceList(life.tables, background).map((price) => rowAt(life, price));

/** Has the player place points on skills. Returns those that moved most, in words. */
export function* placePoints(life: HardNovaLife, spec: Omit<AllocatePrompt, 'kind'>): Steps<string> {
  // Ruling 10: points that cannot be placed are lost.
  if (rowsWithRoom({ kind: 'allocate', ...spec }, {}).length === 0) return 'nothing';
  const allocation = yield* allocate({ tables: [life.tables.figures, life.tables.skills], ...spec });
  const moved = spec.rows.map(({ id }) => id).filter((id) => Object.hasOwn(allocation, id) && allocation[id]);
  for (const id of moved) shiftSkill(life, id, (allocation[id] ?? 0) * (spec.lowers ? -1 : 1));
  const most = moved.toSorted((a, b) => (allocation[b] ?? 0) - (allocation[a] ?? 0)).slice(0, 3);
  const others = moved.length > most.length ? [counted(moved.length - most.length, 'other skill')] : [];
  return allOf([...most.map((id) => skillName(life.tables, id)), ...others]);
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
  life.tell(`Trained in ${trained}.`);
}
