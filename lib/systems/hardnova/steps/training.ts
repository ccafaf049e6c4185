import { barred, rowById } from '@/lib/engine/pack';
import type { Steps } from '@/lib/engine/prompts';
import { allocate, rowsWithRoom, type AllocatePrompt, type AllocateRow } from '@/lib/engine/prompts/allocate';
import { allOf, counted } from '@/lib/words';
import { CHAPTERS } from '../chapters';
import type { Column, Tables } from '../pack/schema';
import { figure, shiftSkill, skillLevel, skillName, type HardNovaLife } from '../traits';

/** Ruling 5: the skills of the background's Early Education column, and of all its Higher Education columns. */
export function backgroundSkills(tables: Tables, background: Column): Set<string> {
  const schools = tables['higher-education'].rows.filter((row) => row.background === background.id);
  return new Set([background, ...schools].flatMap(({ skills }) => skills));
}

/** A skill at one point a level. */
export function skillRow(life: HardNovaLife, id: string): AllocateRow {
  const { name, ability, off } = rowById(life.tables.skills, id);
  const base = skillLevel(life, id);
  return {
    id,
    label: name,
    detail: rowById(life.tables.abilities, ability).name,
    base,
    min: 0,
    max: figure(life.tables, 'highest-skill'),
    cost: 1,
    closed: barred({ name, off }),
    weight: 1 + base,
  };
}

/** Every skill at step 7's prices, the cheap ones first. */
export function pricedSkills(life: HardNovaLife, background: Column): AllocateRow[] {
  const cheap = backgroundSkills(life.tables, background);
  const cost = figure(life.tables, 'unlisted-skill-cost');
  const rows = life.tables.skills.rows
    .map(({ id }) => skillRow(life, id))
    .sort((a, b) => (a.label < b.label ? -1 : 1));
  const cheapGroup = `${background.name} skills: 1 point a level`;
  const dearGroup = `Other skills: ${counted(cost, 'point')} a level`;
  return [
    ...rows.filter(({ id }) => cheap.has(id)).map((row) => ({ ...row, group: cheapGroup })),
    ...rows
      .filter(({ id }) => !cheap.has(id))
      .map((row) => ({ ...row, group: dearGroup, cost, weight: 0.1 + row.base / 2 })),
  ];
}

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
