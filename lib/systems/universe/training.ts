import type { Figure } from '@/lib/engine/figures';
import { numberIn, textIn } from '@/lib/engine/life';
import { barred, rowById } from '@/lib/engine/pack';
import type { Steps } from '@/lib/engine/prompts';
import {
  allocate,
  leastAllocation,
  rowsWithRoom,
  type AllocatePrompt,
  type AllocateRow,
  type Allocation,
} from '@/lib/engine/prompts/allocate';
import { allOf, counted } from '@/lib/words';
import { environGrid, stepsFrom, type Levels } from './environs';
import type { Profession, Row } from './pack/schema';
import { levelName, type UniverseLife } from './traits';

/** A level that points can be spent on. Each environ and each gravity is one of its own. */
export interface Course {
  /** In the values. */
  id: string;
  skill: Row<'skills'>;
  /** The field or profession that offers it. */
  group: string;
}

export const isEnvironmental = ({ id }: { id: string }): boolean => !id.startsWith('skill.');

function coursesIn(
  life: UniverseLife,
  group: string,
  skills: readonly string[],
  open: Record<'environ' | 'gravity', readonly string[]>,
): Course[] {
  return skills.flatMap((id) => {
    const skill = rowById(life.tables.skills, id);
    if (id === 'environ' || id === 'gravity')
      return open[id].map((type) => ({ id: `${id}.${type}`, skill, group }));
    return { id: id === 'urban' ? id : `skill.${id}`, skill, group };
  });
}

export const plainCourses = (life: UniverseLife, group: string, skills: readonly string[]): Course[] =>
  coursesIn(life, group, skills, { environ: [], gravity: [] });

/** 6.3: a field teaches only the home environ and gravity, and urban only to one who has some. */
export function fieldCourses(life: UniverseLife, { name, skills }: Row<'fields'>): Course[] {
  const home = (id: string): string[] => [textIn(life.values, id) ?? []].flat();
  const taught = skills.filter((id) => id !== 'urban' || numberIn(life.values, 'urban') > 0);
  return coursesIn(life, name, taught, { environ: home('home-environ'), gravity: home('home-gravity') });
}

export function professionCourses(life: UniverseLife, { name, skills, onlyGravities }: Profession): Course[] {
  const { environs, gravities } = life.tables;
  return coursesIn(life, name, skills, {
    environ: environs.rows.map(({ id }) => id),
    gravity: onlyGravities ?? gravities.rows.map(({ id }) => id),
  });
}

/** A course that is offered twice stays where it was first offered. */
export function distinct<Item extends { id: string }>(courses: Item[]): Item[] {
  const seen = new Set<string>();
  return courses.filter(({ id }) => !seen.has(id) && seen.add(id));
}

export function courseRow(life: UniverseLife, { id, group, skill }: Course, max: number): AllocateRow {
  const base = numberIn(life.values, id);
  const detail = id.startsWith('environ.')
    ? `${id.replace('environ.', '').toUpperCase()}; raises its neighbours too`
    : undefined;
  return {
    id,
    label: levelName(life.tables, id),
    detail,
    group,
    base,
    min: base,
    max: skill.off ? base : Math.max(base, max),
    closed: barred(skill),
    cost: 1,
  };
}

/** 7.6, and ruling 2: the levels that an allocation changes. A point on an environ also lifts those beside it. */
function levelsAfter(life: UniverseLife, allocation: Allocation): Levels {
  const levels: Levels = {};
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

/** Asks only where there is something to decide. Points with nowhere to go are lost. */
export function* place(spec: Omit<AllocatePrompt, 'kind'>): Steps<Allocation> {
  const prompt: AllocatePrompt = { kind: 'allocate', ...spec };
  const least = leastAllocation(prompt);
  return rowsWithRoom(prompt, least).length === 0 ? least : yield* allocate(spec);
}

/** Has the player place points on courses, and raises the levels. */
export function* train(life: UniverseLife, spec: Omit<AllocatePrompt, 'kind'>): Steps<Allocation> {
  const preview = (allocation: Allocation): Figure[] => {
    const levels = levelsAfter(life, allocation);
    if (!Object.keys(levels).some((id) => id.startsWith('environ.'))) return [];
    return [environGrid(life.tables, { ...life.values, ...levels })];
  };
  const allocation = yield* place({ preview, ...spec });
  for (const [id, level] of Object.entries(levelsAfter(life, allocation))) life.set(id, level);
  return allocation;
}

/** The rows that took the most points, in words. */
export function chiefly(rows: readonly AllocateRow[], allocation: Allocation): string {
  const points = ({ id }: AllocateRow): number => allocation[id] ?? 0;
  const moved = rows.filter(points).sort((a, b) => points(b) - points(a));
  const others = moved.length > 3 ? [counted(moved.length - 3, 'other skill')] : [];
  return allOf([...moved.slice(0, 3).map(({ label }) => label), ...others]) || 'nothing';
}
