import { numberIn } from '@/lib/engine/life';
import type { Steps } from '@/lib/engine/prompts';
import type { AllocatePrompt, AllocateRow } from '@/lib/engine/prompts/allocate';
import { amountOf } from '@/lib/engine/prompts/amounts';
import { chiefSkills, figure, sum } from '@/lib/kit';
import { counted } from '@/lib/words';
import { CHAPTERS } from '../chapters';
import type { Profession } from '../pack/schema';
import { isEnvironmental, train } from '../training';
import { CHARACTERISTIC, type UniverseLife } from '../traits';
import type { Career } from './employment';
import { deepSpaceCourses } from './initial-skills';
import { demand, NAVIGATOR_SKILLS, OTHER_ENVIRONS, professionalRows } from './professional-rows';
import { craft } from '../story';

type Terms = Pick<AllocatePrompt, 'rows' | 'leftover'>;

const NAVIGATOR = 'A psionic navigator';

/** 7.2: a navigator with too few points for the required levels splits them evenly between the two skills. */
function shortNavigatorTerms(pair: AllocateRow[], points: number): Terms {
  const rows = pair.map((row) => ({
    ...row,
    max: Math.min(row.max, row.base + Math.ceil(points / 2)),
    stretch: undefined,
    whyMax: `${NAVIGATOR} with ${counted(points, 'point')} must split them as evenly as possible.`,
  }));
  for (const row of rows) demand(row, Math.floor(points / 2), NAVIGATOR);
  return { rows };
}

/** 7.2 and ruling 6: the levels that must be bought, as far as the points go. */
function termsOf(life: UniverseLife, profession: Profession, rows: AllocateRow[], points: number): Terms {
  const rowsOf = (skills: string[]): AllocateRow[] =>
    rows.filter(({ id }) => skills.includes(id.replace('skill.', '')) && !isEnvironmental({ id }));
  const pair = life.values.navigator ? rowsOf(NAVIGATOR_SKILLS) : [];
  const each = figure(life.tables, 'navigator-points');
  if (points < each * pair.length) return shortNavigatorTerms(pair, points);
  let left = points;
  for (const row of pair) left -= demand(row, each, NAVIGATOR);
  for (const { skill, levels } of profession.mustBuy ?? []) {
    for (const row of rowsOf([skill])) {
      left -= demand(row, Math.min(left, Math.max(0, levels - row.min)), `Every ${profession.name}`);
    }
  }
  return { rows, leftover: 'Skill points that you do not spend now are lost.' };
}

/** The automatic player favours the profession's skills, and one of them strongly. The characteristics pick which. */
function favour(life: UniverseLife, profession: Profession, rows: AllocateRow[]): void {
  const own = rows.filter((row) => row.group === profession.name && !isEnvironmental(row));
  const { characteristics } = life.tables;
  const whim = sum(characteristics.rows.map(({ id }) => CHARACTERISTIC.of(life, id)));
  for (const row of rows) if (!isEnvironmental(row) && row.base > 0) row.weight = 3;
  for (const [index, row] of own.entries()) row.weight = index === whim % own.length ? 20 : 3;
}

/** 7.6 and 5.5: the skills that were on offer and not taken. */
function markFamiliar(life: UniverseLife, rows: AllocateRow[]): void {
  const offered = [
    ...rows.filter(({ closed }) => !closed),
    ...deepSpaceCourses(life).filter(({ skill }) => !skill.off),
  ];
  const untaken = offered.filter((row) => !isEnvironmental(row) && !(row.id in life.values));
  life.set('familiar', [...new Set(untaken.map(({ id }) => id.slice('skill.'.length)))].sort());
}

/** 7.6. */
export function* spendProfessionalPoints(life: UniverseLife, profession: Profession, career: Career): Steps {
  life.begin(CHAPTERS.skills);
  const points = numberIn(life.values, 'skill-points');
  const rows = professionalRows(life, profession, career);
  favour(life, profession, rows);
  const { specialist } = life.house;
  const allocation = yield* train(life, {
    step: 'skills',
    title: 'Professional skills',
    help: `Spend ${counted(points, 'point')}, one for each level. Your career caps a skill at ${career.highestSkill}${specialist ? ', but a single skill may go higher' : ''}. Skills that you pass over still count as familiar.`,
    tables: [life.tables.professions, life.tables.careers, life.tables.skills],
    points,
    folded: [OTHER_ENVIRONS],
    oneStretch: specialist
      ? `The house rule Specialist lets only one skill pass level ${career.highestSkill}.`
      : undefined,
    ...termsOf(life, profession, rows, points),
  });
  markFamiliar(life, rows);
  life.tell(`On the job, trained in ${chiefSkills(rows, allocation, craft)}.`);
  const specialty = rows.find((row) => row.base + amountOf(allocation, row) > row.max);
  if (!specialty) return;
  life.set('specialist', specialty.id);
  life.credit(specialty.id, 'specialist');
  life.tell(`Became a specialist in ${craft(specialty)}.`);
}
