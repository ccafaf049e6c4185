import { numberIn } from '@/lib/engine/life';
import type { Steps } from '@/lib/engine/prompts';
import type { AllocateRow } from '@/lib/engine/prompts/allocate';
import { amountOf } from '@/lib/engine/prompts/amounts';
import { chiefSkills } from '@/lib/kit';
import { counted } from '@/lib/words';
import { CHAPTERS } from '../chapters';
import { courseRow, distinct, fieldCourses, plainCourses, train, type Course } from '../training';
import { fieldsOf, type UniverseLife } from '../traits';
import { craft } from '../story';

/** 5.5. */
export function deepSpaceCourses(life: UniverseLife): Course[] {
  if (life.values.habitat !== 'deep-space') return [];
  return life.tables['deep-space'].rows.flatMap(({ skills }) => plainCourses(life, 'Deep space', skills));
}

/** One point a skill, or under WAROW 6.2 two, as far as the skill's maximum allows. */
function initialRow(life: UniverseLife, course: Course): AllocateRow {
  const base = numberIn(life.values, course.id);
  const row = courseRow(life, course, Math.min(base + 1, course.skill.max));
  if (base + 2 > course.skill.max) row.whyMax = `${row.label} stops at level ${row.max}.`;
  else if (life.house.prodigy) {
    row.stretch = base + 2;
    row.whyMax = 'The house rule Prodigy allows 2 initial points on a skill, and no more.';
  } else {
    row.whyMax =
      'A skill takes 1 initial point. A second needs the house rule Prodigy, which is off for this character.';
  }
  return row;
}

/** 6.2 and 6.3. */
export function* spendInitialPoints(life: UniverseLife): Steps {
  life.begin(CHAPTERS.initialSkills);
  const points = numberIn(life.values, 'initial-points');
  const courses = [...fieldCourses(life, ...fieldsOf(life)), ...deepSpaceCourses(life)];
  const rows = distinct(courses).map((course) => initialRow(life, course));
  const allocation = yield* train(life, {
    step: 'initial-skills',
    title: 'Initial skills',
    help: `Spend ${counted(points, 'point')} on what you learned before you were grown. A skill takes one point${life.house.prodigy ? ', but a single skill may take two' : ''}.`,
    tables: [life.tables.fields, life.tables.skills],
    points,
    leftover: 'Initial points that you do not spend now are lost.',
    oneStretch: life.house.prodigy
      ? 'The house rule Prodigy allows a second initial point on only one skill.'
      : undefined,
    rows,
  });
  life.tell(`Got an early grounding in ${chiefSkills(rows, allocation, craft)}.`);
  const gift = rows.find((row) => amountOf(allocation, row) > 1);
  if (!gift) return;
  life.set('prodigy', gift.id);
  life.credit(gift.id, 'prodigy');
  life.tell(`Was a prodigy at ${craft(gift)}.`);
}
