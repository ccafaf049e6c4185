import { rowById } from '@/lib/engine/pack';
import type { Steps } from '@/lib/engine/prompts';
import type { AllocateRow } from '@/lib/engine/prompts/allocate';
import { amountOf } from '@/lib/engine/prompts/amounts';
import { figure, nth, pointsRow, rowsTaken, spendPoints, whyTooLow } from '@/lib/kit';
import { memo } from '@/lib/memo';
import { allOf, counted } from '@/lib/words';
import type { Row, Tables } from '../pack/schema';
import { SKILL, type UniverseLife } from '../traits';

function subskillRow(life: UniverseLife, { id, name, fromSkill }: Row<'subskills'>): AllocateRow {
  const lender = fromSkill && SKILL.has(life, fromSkill) ? SKILL.row(life.tables, fromSkill) : undefined;
  const detail = lender && `${lender.name} already serves as level ${SKILL.of(life, lender.id)}`;
  return pointsRow({ id, name }, { detail, max: figure(life.tables, 'highest-subskill') });
}

/** 11.1, or for the specialist's skill WAROW 7.6. */
function* spreadSubskillPoints(life: UniverseLife, skill: Row<'skills'>, level: number): Steps {
  const { subskills, 'subskill-points': table } = life.tables;
  const specialist = life.values.specialist === `skill.${skill.id}`;
  const points = nth(table.rows, level)[specialist ? 'specialistPoints' : 'points'];
  const top = figure(life.tables, 'highest-subskill');
  const rows = subskills.rows.filter((row) => row.skill === skill.id).map((row) => subskillRow(life, row));
  // With enough to fill them all there is nothing to ask.
  if (points >= top * rows.length) for (const row of rows) row.min = top;
  const how = specialist
    ? `As a specialist, fill one to ${top} before you start the next.`
    : `${points > 1 ? 'Spread them' : 'Place it'} as you like.`;
  const allocation = yield* spendPoints({
    step: `subskills/${skill.id}`,
    title: `${skill.name}: sub-skills`,
    help: `Level ${level} gives ${counted(points, 'point')} for the kinds of vehicle that you can handle. ${how}`,
    tables: [subskills, table],
    points,
    rows,
    ...(specialist
      ? {
          fillInTurn: `The house rule Specialist has you fill one sub-skill to ${top} before you start another.`,
        }
      : { leftover: 'Sub-skill points that you do not spend now are lost.' }),
  });
  for (const row of rowsTaken(rows, allocation)) {
    life.set(`subskill.${row.id}`, amountOf(allocation, row));
    if (specialist) life.credit(`subskill.${row.id}`, 'specialist');
  }
}

const skillsWithSubskills = memo(
  ({ subskills }: Tables) => new Set(subskills.rows.map(({ skill }) => skill)),
);

/** Ruling 7: once, with every level known. */
export function* chooseSubskills(life: UniverseLife): Steps {
  for (const id of skillsWithSubskills(life.tables)) {
    const level = SKILL.of(life, id);
    if (level > 0) yield* spreadSubskillPoints(life, rowById(life.tables.skills, id), level);
  }
}

export function languageRows(life: UniverseLife): AllocateRow[] {
  const points = SKILL.of(life, 'linguistics');
  return life.tables.languages.rows
    .filter(({ level }) => points > 0 && level > 0)
    .map((language) =>
      pointsRow(language, {
        max: 1,
        whyMax: `${language.name} is learned only once.`,
        closed: whyTooLow(language.name, language.level, points, (least) => `Linguistics ${least}`),
      }),
    );
}

/** One language for each level of linguistics, with rulings 7 and 11. */
export function* chooseLanguages(life: UniverseLife): Steps {
  const { languages } = life.tables;
  const points = SKILL.of(life, 'linguistics');
  const rows = languageRows(life);
  const allocation = yield* spendPoints({
    step: 'languages',
    title: 'Languages',
    help: `Your Linguistics gives you ${counted(points, 'more language')}.`,
    tables: [languages],
    points,
    leftover: 'Languages that you do not pick now are lost.',
    rows,
  });
  const learned = rowsTaken(rows, allocation);
  // Without linguistics nothing was asked, so the native language has no step as its cause.
  if (points === 0) life.cause = undefined;
  const native = languages.rows.filter(({ level, off }) => level === 0 && !off);
  life.set(
    'languages',
    [...native, ...learned].map(({ id }) => id),
  );
  if (learned.length > 0) life.tell(`Also learned to speak ${allOf(learned.map(({ label }) => label))}.`);
}
