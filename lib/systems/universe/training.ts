import type { Figure } from '@/lib/engine/figures';
import { dictionary, numberIn } from '@/lib/engine/life';
import { barred, rowById } from '@/lib/engine/pack';
import type { Steps } from '@/lib/engine/prompts';
import type { AllocateRow, Allocation } from '@/lib/engine/prompts/allocate';
import { spendPoints, type PointsSpec } from '@/lib/kit';
import { perRow } from '@/lib/memo';
import { environGrid, setLevels, stepsFrom, type Levels } from './environs';
import type { Profession, Row, Tables } from './pack/schema';
import { ENVIRON, GRAVITY, SKILL, type UniverseLife } from './traits';

/** A level that points can be spent on. Each environ and each gravity is one of its own. */
export interface Course {
  /** In the values. */
  id: string;
  label: string;
  detail?: string;
  skill: Row<'skills'>;
  /** The field or profession that offers it. */
  group: string;
}

export const isEnvironmental = ({ id }: { id: string }): boolean => !id.startsWith('skill.');

function coursesIn(
  tables: Tables,
  group: string,
  skills: readonly string[],
  open: Record<'environ' | 'gravity', readonly string[]>,
): Course[] {
  return skills.flatMap((skillId) => {
    const skill = rowById(tables.skills, skillId);
    if (skillId !== 'environ' && skillId !== 'gravity')
      return { id: skillId === 'urban' ? skillId : SKILL.valueId(skillId), label: skill.name, skill, group };
    const trait = skillId === 'environ' ? ENVIRON : GRAVITY;
    return open[skillId].map((id) => ({
      id: trait.valueId(id),
      label: trait.row(tables, id).name,
      detail:
        trait === ENVIRON ? `Also raises the environs beside ${id.toUpperCase()} on the grid` : undefined,
      skill,
      group,
    }));
  });
}

export const plainCourses = (life: UniverseLife, group: string, skills: readonly string[]): Course[] =>
  coursesIn(life.tables, group, skills, { environ: [], gravity: [] });

/** Every course of a field or a profession, before the limits that depend on the character. */
const syllabus = perRow((tables: Tables, teacher: Pick<Profession, 'name' | 'skills' | 'onlyGravities'>) =>
  coursesIn(tables, teacher.name, teacher.skills, {
    environ: tables.environs.rows.map(({ id }) => id),
    gravity: teacher.onlyGravities ?? tables.gravities.rows.map(({ id }) => id),
  }),
);

/** 6.3: a field teaches only the home environ and gravity, and urban only to one who has some. */
export function fieldCourses({ tables, values }: UniverseLife, ...fields: Row<'fields'>[]): Course[] {
  const home = [`environ.${values['home-environ']}`, `gravity.${values['home-gravity']}`];
  const courses: Course[] = [];
  for (const field of fields) courses.push(...syllabus(tables, field));
  return courses.filter(({ id, skill }) =>
    skill.id === 'environ' || skill.id === 'gravity'
      ? home.includes(id)
      : id !== 'urban' || numberIn(values, id) > 0,
  );
}

export const professionCourses = (life: UniverseLife, profession: Profession): readonly Course[] =>
  syllabus(life.tables, profession);

/** A course that is offered twice stays where it was first offered. */
export function distinct<Item extends { id: string }>(courses: Item[]): Item[] {
  const seen = new Set<string>();
  return courses.filter(({ id }) => !seen.has(id) && seen.add(id));
}

export function courseRow(
  life: UniverseLife,
  { id, label, detail, group, skill }: Course,
  max: number,
): AllocateRow {
  const base = numberIn(life.values, id);
  return {
    id,
    label,
    detail,
    group,
    base,
    min: base,
    max: skill.off ? base : Math.max(base, max),
    closed: barred(skill),
    cost: 1,
    // For the caller to fill in. Rows that all have one shape are read several times faster.
    stretch: undefined,
    whyMax: undefined,
    weight: undefined,
  };
}

/** 7.6, and ruling 2: the levels that an allocation changes. A point on an environ also lifts those beside it. */
function levelsAfter(life: UniverseLife, allocation: Allocation): Levels {
  const levels = dictionary<number>();
  const top = rowById(life.tables.skills, 'environ').max;
  // Sorted, so that the order of an answer's keys cannot show in the life.
  for (const id of Object.keys(allocation).sort()) {
    const points = allocation[id] ?? 0;
    if (points === 0) continue;
    if (!id.startsWith('environ.')) levels[id] = numberIn(life.values, id) + points;
    else {
      for (const { valueId, steps } of stepsFrom(life.tables, id)) {
        const level = levels[valueId] ?? numberIn(life.values, valueId);
        if (steps <= 1 && level < top) levels[valueId] = Math.min(top, level + points);
      }
    }
  }
  return levels;
}

/** Has the player place points on courses, and raises the levels. */
export function* train(life: UniverseLife, spec: PointsSpec): Steps<Allocation> {
  const preview = (allocation: Allocation): Figure[] => {
    const levels = levelsAfter(life, allocation);
    if (!Object.keys(levels).some((id) => id.startsWith('environ.'))) return [];
    return [environGrid(life.tables, { ...life.values, ...levels })];
  };
  const allocation = yield* spendPoints({ preview, ...spec });
  setLevels(life, levelsAfter(life, allocation));
  return allocation;
}
