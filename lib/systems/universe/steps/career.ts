import { numberIn } from '@/lib/engine/life';
import type { Steps } from '@/lib/engine/prompts';
import { modifierOf, roll, type Roll } from '@/lib/engine/prompts/roll';
import { byRange, figure, rollOn, rowAt } from '@/lib/kit';
import { memo, perRow } from '@/lib/memo';
import { counted, spelled } from '@/lib/words';
import { CHAPTERS } from '../chapters';
import { D10 } from '../dice';
import type { Profession, Tables } from '../pack/schema';
import { AGE, CHARACTERISTIC, YEARS, type UniverseLife } from '../traits';
import { findEmployment, inColumn, type Career } from './employment';

const HELP = 'What the years gave you in skill';

/** 7.4: one point at a time, in turn, and never the last point of a characteristic. Returns the points lost. */
function loseToAge(life: UniverseLife, points: number): number {
  const cycle = life.tables.characteristics.rows
    .flatMap(({ id, agingOrder }) => (agingOrder === undefined ? [] : { id, agingOrder, lost: 0 }))
    .sort((a, b) => a.agingOrder - b.agingOrder);
  let left = points;
  for (let round = 0; round < points; round++) {
    for (const turn of cycle) {
      if (left === 0 || CHARACTERISTIC.of(life, turn.id) - turn.lost <= 1) continue;
      turn.lost++;
      left--;
    }
  }
  for (const { id, lost } of cycle) if (lost > 0) life.add(CHARACTERISTIC.valueId(id), -lost);
  return points - left;
}

const isAging = (life: UniverseLife): boolean => AGE.of(life) >= figure(life.tables, 'aging-from');

/** What the two rolls of the batch share. A young character makes only the second. */
const heading = (life: UniverseLife): Pick<Roll, 'title' | 'help' | 'dice'> =>
  isAging(life)
    ? { title: 'Aging and skill points', help: `${HELP}, and what they took from your body.`, dice: D10 }
    : { title: 'Skill points', help: `${HELP}.`, dice: D10 };

const agingTable = memo(({ aging }: Tables) =>
  byRange(aging.rows, ({ points }) => (points === 0 ? 'No effect' : `Lose ${counted(points, 'point')}`)),
);

const skillPointTable = perRow((tables: Tables, career: Career) =>
  byRange(tables['skill-points'].rows, ({ points }) =>
    counted(inColumn(tables, career, points), 'skill point'),
  ),
);

/** 7.4. Returns the points lost. */
function* rollAging(life: UniverseLife, next: () => Roll): Steps<number> {
  const { aging } = life.tables;
  if (!isAging(life)) return 0;
  const spec = {
    step: 'aging',
    name: 'Aging',
    tables: [aging, life.tables['skill-points']],
    modifiers: [{ label: 'Age', value: AGE.of(life) }],
    ...agingTable(life.tables),
    ...heading(life),
  };
  return loseToAge(life, (yield* rollOn(spec, [next()])).points);
}

function skillPointRoll(life: UniverseLife, profession: Profession, career: Career): Roll {
  return {
    step: 'skill-points',
    name: 'Skill points',
    graded: true,
    tables: [life.tables['skill-points']],
    modifiers: [
      { label: 'Intelligence', value: CHARACTERISTIC.of(life, 'in') },
      { label: profession.name, value: profession.skillPointModifier },
    ],
    rows: skillPointTable(life.tables, career).rows,
    ...heading(life),
  };
}

/** 7.5. Returns the face of the die. */
function* rollSkillPoints(life: UniverseLife, spec: Roll, career: Career): Steps<number> {
  const total = yield* roll(spec);
  life.set('skill-points', inColumn(life.tables, career, rowAt(life.tables['skill-points'], total).points));
  return total - modifierOf(spec);
}

/** WAROW 7.3. */
function shiftCivilianYears(life: UniverseLife, face: number): void {
  const { years } = rowAt(life.tables['civilian-years'], face);
  if (years === 0) return;
  for (const id of ['years', 'age']) {
    life.set(id, Math.max(0, numberIn(life.values, id) + years));
    life.credit(id, 'civilian-years');
  }
}

function tellYears(life: UniverseLife, { name, military }: Profession): void {
  const years = YEARS.of(life);
  life.caption(`${name}, ${counted(years, 'year')}`);
  life.tell(
    years > 0
      ? `${military ? 'Served' : 'Stayed in that line'} for ${spelled(years, 'year')}.`
      : 'Did not last a year.',
  );
}

/** 7.3 to 7.5. Returns the length of career before any civilian shift, which ruling 9 needs. */
export function* workCareer(life: UniverseLife, profession: Profession): Steps<Career> {
  life.begin(CHAPTERS.career);
  const career = yield* findEmployment(life, profession);
  const shifts = life.house['civilian-years'] && !profession.military;
  if (!shifts) tellYears(life, profession);
  // Aging may lower the intelligence that the second roll adds.
  const lost = yield* rollAging(life, () => skillPointRoll(life, profession, career));
  if (lost > 0) life.tell('Age took its toll.');
  const face = yield* rollSkillPoints(life, skillPointRoll(life, profession, career), career);
  if (shifts) {
    shiftCivilianYears(life, face);
    tellYears(life, profession);
  }
  return career;
}
