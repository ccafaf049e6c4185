import { poolNotation } from '@/lib/dice/notation';
import { oddsOfRanges } from '@/lib/dice/odds';
import type { Pool } from '@/lib/dice/reading';
import { waysOf } from '@/lib/dice/ways';
import type { Figure } from '@/lib/engine/figures';
import type { TableRef } from '@/lib/engine/pack';
import type { Steps } from '@/lib/engine/prompts';
import { byFace, oddsBar, pickRow, rollOn, type Named, type Origin } from '@/lib/kit';
import { memo, perRow } from '@/lib/memo';
import type { Calling, Career, Outcome, Tables } from '../pack/schema';
import { GROWTH_DIE, LEARNING_DIE } from '../pack/schema/setting';
import { isCommissioned, scheduleOf } from '../rules/service';
import { poolOf } from '../rules/table-dice';
import { polityOf, SKILL, type NovarionLife } from '../rules/traits';
import { skillsInWords } from '../rules/words';
import { rowFor } from './entry';
import { outcomeTable, rollOutcome } from './outcomes';
import { gainSkill } from './skills';
import { craft, learned } from '../story';

interface GrowthTable extends Named {
  source: TableRef;
  pool: Pool;
  rows: readonly Outcome[];
}

const learningTable = perRow((tables: Tables, career: Career) =>
  byFace(career.learning, ({ skills }) => skillsInWords(tables, skills)),
);

function* rollLearning(life: NovarionLife, career: Career, term: number): Steps {
  const { tables } = life;
  const step = `term/${term}/learning`;
  const { skills } = yield* rollOn({
    step,
    title: `Learning: ${career.name}`,
    help: 'What the work taught you this term.',
    tables: [rowFor(life, career)],
    dice: [LEARNING_DIE],
    ...learningTable(tables, career),
  });
  const id = yield* gainSkill(life, skills, {
    step: `${step}/skill`,
    title: `Learning: ${skillsInWords(tables, skills)}`,
  });
  if (id) life.tell(learned(term, SKILL.row(tables, id).name, SKILL.of(life, id) === 0));
}

/** Term step 4 and ruling 2. A Free Skill's cause is `joined`, the step that began the term. */
export function* learn(life: NovarionLife, career: Career, term: number, joined: string | undefined): Steps {
  const { learning, freeSkill } = scheduleOf(life);
  if (learning.includes(term)) yield* rollLearning(life, career, term);
  if (!freeSkill.includes(term)) return;
  life.cause = joined;
  const id = yield* gainSkill(life, career.freeSkill, {
    step: `term/${term}/free-skill`,
    title: 'Free Skill',
  });
  if (id) life.tell(`The work was an education in ${craft(SKILL.row(life.tables, id).name)}.`);
}

const growthRows = memo(({ growth }: Calling) => ({
  ordinary: growth.slice(0, GROWTH_DIE.ordinary),
  commissioned: growth.slice(0, GROWTH_DIE.commissioned),
}));

/** Term step 5 and ruling 5. */
function careerGrowth(life: NovarionLife, calling: Calling): GrowthTable {
  const rows = growthRows(calling)[isCommissioned(life) ? 'commissioned' : 'ordinary'];
  return {
    id: 'career',
    name: calling.name,
    source: rowFor(life, calling),
    pool: { dice: [rows.length] },
    rows,
  };
}

function polityGrowth(life: NovarionLife): GrowthTable {
  const row = polityOf(life);
  const { name, growth } = row;
  return {
    id: 'polity',
    name,
    source: { table: life.tables.polities, row },
    pool: poolOf(growth),
    rows: growth.rows,
  };
}

function growthOdds({ tables }: NovarionLife, { name, pool, rows }: GrowthTable): Figure {
  const [ways, results] = [waysOf(pool), outcomeTable(tables, rows).rows];
  const bars = [...new Set(results.map(({ label }) => label))].map((label) => {
    const alike = results.filter((row) => row.label === label);
    return oddsBar(label, oddsOfRanges(ways, alike));
  });
  return { kind: 'bars', title: name, rows: bars.sort((a, b) => b.share - a.share) };
}

function* rollGrowth(life: NovarionLife, table: GrowthTable, { step, title }: Origin, help: string): Steps {
  const { name, source, pool, rows } = table;
  const spec = { step, title: `${title}: ${name}`, help, tables: [source], ...pool };
  yield* rollOutcome(life, rows, spec, 'Growth');
}

/** Term step 5 and ruling 1. */
export function* grow(life: NovarionLife, calling: Calling, term: number, rolls: number): Steps {
  for (let n = 1; n <= rolls; n++) {
    const step = `term/${term}/growth/${n}`;
    const [career, polity] = [careerGrowth(life, calling), polityGrowth(life)];
    const table = yield* pickRow({
      step: `${step}/table`,
      title: rolls > 1 ? `Growth ${n} of ${rolls}: which table?` : 'Growth: which table?',
      help: 'You may grow through your work, or through the life of your home.',
      tables: [career.source, polity.source],
      suggested: 'career',
      rows: [career, polity],
      weight: (row) => (row === career ? 2 : 1),
      detail: (row) =>
        `Roll ${poolNotation(row.pool)} for what your ${row === career ? 'work' : 'home'} made of you.`,
      rollStep: () => step,
      preview: (row) => [growthOdds(life, row)],
    });
    yield* rollGrowth(life, table, { step, title: 'Growth' }, 'What these years made of you.');
  }
}

/** Step 6 and ruling 9. */
export const finalGrowth = (life: NovarionLife, career: Career): Steps =>
  rollGrowth(
    life,
    careerGrowth(life, career),
    { step: 'final-growth', title: 'Final Growth' },
    'One last roll on the table of your final career.',
  );
