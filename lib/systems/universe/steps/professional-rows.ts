import { numberIn } from '@/lib/engine/life';
import { rowById } from '@/lib/engine/pack';
import type { AllocateRow } from '@/lib/engine/prompts/allocate';
import { whyTooLow } from '@/lib/kit';
import { counted } from '@/lib/words';
import type { Profession } from '../pack/schema';
import {
  courseRow,
  distinct,
  fieldCourses,
  isEnvironmental,
  plainCourses,
  professionCourses,
  type Course,
} from '../training';
import { CHARACTERISTIC, fieldsOf, type UniverseLife } from '../traits';
import type { Career } from './employment';

export const NAVIGATOR_SKILLS = ['navigation', 'pilot'];
export const OTHER_ENVIRONS = 'Other environs';

/** 7.6: these obey only their own maximums. */
function environmentalRow(life: UniverseLife, course: Course, home: string): AllocateRow {
  const row = courseRow(life, course, course.skill.max);
  const barred = life.house.specialist
    ? ' The house rule Specialist does not apply to environ, gravity or urban skills.'
    : '';
  row.whyMax = `${row.label} stops at level ${row.max}.${barred}`;
  if (course.skill.id !== 'environ' || course.id === home) return row;
  row.group = OTHER_ENVIRONS;
  row.weight = 0.05;
  return row;
}

/** Rulings 3 and 4: the limit that binds even a specialist, and the reason for it. */
function hardLimit(life: UniverseLife, { id, skill }: Course, oneLevelFrom?: Profession): [number, string] {
  const score = skill.limit ? CHARACTERISTIC.of(life, skill.limit) : Infinity;
  const next = numberIn(life.values, id) + 1;
  if (oneLevelFrom && next <= Math.min(score, skill.max)) {
    return [next, `The ${oneLevelFrom.name} profession teaches only one level of ${skill.name}.`];
  }
  if (!skill.limit || skill.max <= score) return [skill.max, `${skill.name} stops at level ${skill.max}.`];
  const { name } = rowById(life.tables.characteristics, skill.limit);
  return [score, `${skill.name} cannot rise above your ${name} of ${score}.`];
}

/** 7.6, and WAROW 7.6. */
function cappedRow(
  life: UniverseLife,
  course: Course,
  career: Career,
  oneLevelFrom?: Profession,
): AllocateRow {
  const [limit, whyMax] = hardLimit(life, course, oneLevelFrom);
  const row = courseRow(life, course, Math.min(limit, career.highestSkill));
  row.whyMax = whyMax;
  if (limit <= row.max) return row;
  if (life.house.specialist) row.stretch = limit;
  else {
    row.whyMax = `A career of ${career.years} years takes ${row.label} no higher than ${row.max}. More needs the house rule Specialist, which is off for this character.`;
  }
  return row;
}

/** 7.6: every level that professional points might buy. Those of The Mind are closed below a mental power of 4. */
export function professionalRows(life: UniverseLife, profession: Profession, career: Career): AllocateRow[] {
  const power = CHARACTERISTIC.of(life, 'mp');
  const fields = fieldsOf(life);
  const studied = fieldCourses(life, ...fields.filter(({ minMentalPower = 0 }) => power >= minMentalPower));
  const navigation = life.values.navigator ? plainCourses(life, 'Psionic navigator', NAVIGATOR_SKILLS) : [];
  const home = `environ.${life.values['home-environ']}`;
  const otherwiseOpen = new Set([...studied, ...navigation].map(({ id }) => id));
  const open = distinct([...navigation, ...professionCourses(life, profession), ...studied]).map((course) => {
    if (isEnvironmental(course)) return environmentalRow(life, course, home);
    const once = profession.oneLevelOnly?.includes(course.skill.id) && !otherwiseOpen.has(course.id);
    return cappedRow(life, course, career, once ? profession : undefined);
  });
  const closed = fields
    .filter(({ minMentalPower = 0 }) => power < minMentalPower)
    .flatMap((field) =>
      fieldCourses(life, field).map((course) => ({
        ...courseRow(life, course, 0),
        closed: whyTooLow(
          course.skill.name,
          field.minMentalPower ?? 0,
          power,
          (least) => `a mental power of ${least}`,
        ),
      })),
    );
  return closed.length > 0 ? distinct([...open, ...closed]) : open;
}

/** Makes a row take so many points, or as many as it has room for. Returns how many that is. */
export function demand(row: AllocateRow, points: number, who: string): number {
  const due = Math.min(points, row.max - row.min);
  row.min += due;
  if (due > 0) row.whyMin = `${who} must put ${counted(row.min - row.base, 'point')} into ${row.label}.`;
  return due;
}
