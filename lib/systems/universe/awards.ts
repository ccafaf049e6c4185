import type { AwardKind } from '@/lib/engine/awards';
import { listIn } from '@/lib/engine/life';
import { rowById } from '@/lib/engine/pack';
import type { Steps } from '@/lib/engine/prompts';
import { amountOf } from '@/lib/engine/prompts/amounts';
import { figure, inTurn, pointsRow, rowsTaken, spendPoints, type Named, type Subject } from '@/lib/kit';
import { allOf, counted } from '@/lib/words';
import type { House } from './house-rules';
import type { Tables, UniversePack } from './pack/schema';
import { costOf, levelOf, pointsIn, pointsInWords, skillsOf, whyNoRise, type Skill } from './play/experience';
import { languageRows } from './steps/specialties';
import { landscape, pull, skillInWords } from './story';
import {
  ENVIRON,
  EXPERIENCE_SPENT,
  GRAVITY,
  PERCEPTION,
  PERCEPTION_SKILL,
  SKILL,
  SUBSKILL,
  URBAN,
  type UniverseLife,
} from './traits';
import { numeral } from './words';

type Kind = AwardKind<UniversePack, House>;

/** 11.1: a new level gives that many points. Which vehicles were used is for the GM to check. */
function* placeSubskillPoints(life: UniverseLife, skill: Skill, points: number, step: string): Steps {
  const max = figure(life.tables, 'highest-subskill');
  const rows = SUBSKILL.rows(life.tables)
    .filter((row) => row.skill === skill.id)
    .map((row) => {
      const base = SUBSKILL.of(life, row.id);
      return pointsRow(row, { base, min: base, max: Math.max(base, max) });
    });
  if (rows.length === 0) return;
  const allocation = yield* spendPoints({
    step,
    title: `${skill.name}: sub-skills`,
    help: `Level ${points} gives ${counted(points, 'point')}, for vehicles that you have used since the skill last rose.`,
    points,
    rows,
    leftover: 'Sub-skill points that you do not spend now are lost.',
  });
  for (const row of rowsTaken(rows, allocation))
    life.set(SUBSKILL.valueId(row.id), row.base + amountOf(allocation, row));
}

function* learnLanguage(life: UniverseLife, step: string): Steps {
  const known = listIn(life.values, 'languages');
  const rows = languageRows(life).filter(({ id }) => !known.includes(id));
  const allocation = yield* spendPoints({
    step,
    title: 'A new language',
    help: 'Pick one that you have tried to use since Linguistics last rose.',
    points: 1,
    rows,
    leftover: 'A language that you do not pick now is lost.',
  });
  const learned = rowsTaken(rows, allocation);
  if (learned.length === 0) return;
  life.set('languages', [...known, ...learned.map(({ id }) => id)]);
  life.tell(`Learned to speak ${allOf(learned.map(({ label }) => label))}.`);
}

/** A level that Experience Points buy. The award's amount is all the points that the skill had. */
const rise = (
  about: Pick<Kind, 'id' | 'name' | 'help' | 'rule'>,
  covers: (skill: Skill) => boolean,
): Kind => ({
  ...about,
  claimed: true,
  amount: { min: 1, max: 1_000_000, usual: 1, unit: 'Experience Points', one: 'Experience Point' },
  options: (holder) =>
    skillsOf(holder.tables)
      .filter(covers)
      .map((skill) => ({
        id: skill.id,
        label: skill.name,
        closed: whyNoRise({ ...holder, play: {} }, skill),
      })),
  earned: (holder) =>
    skillsOf(holder.tables)
      .filter(covers)
      .map((skill) => {
        const level = levelOf(holder, skill);
        const [has, needs] = [pointsIn(holder, skill), costOf(holder, skill)];
        return {
          of: skill.id,
          label: skill.name,
          gives: `Level ${level + 1}`,
          has,
          needs,
          closed: whyNoRise(holder, skill),
        };
      }),
  whyNot(holder, { amount, of = '' }) {
    const skill = EXPERIENCE_SPENT.row(holder.tables, of);
    const cost = costOf(holder, skill);
    return amount < cost
      ? `${skill.name} ${levelOf(holder, skill) + 1} takes ${pointsInWords(cost)}.`
      : undefined;
  },
  *grow(life, { amount, of = '', step }) {
    const skill = EXPERIENCE_SPENT.row(life.tables, of);
    const level = levelOf(life, skill) + 1;
    life.set(skill === PERCEPTION_SKILL ? PERCEPTION.id : SKILL.valueId(of), level);
    life.set(EXPERIENCE_SPENT.valueId(of), EXPERIENCE_SPENT.of(life, of) + amount);
    const familiar = listIn(life.values, 'familiar');
    if (familiar.includes(of))
      life.set(
        'familiar',
        familiar.filter((id) => id !== of),
      );
    const craft = skillInWords(skill.name);
    life.tell(
      level === 1
        ? `Picked up the basics of ${craft}.`
        : inTurn(
            life.awards.length - 1,
            `Got better at ${craft} through practice.`,
            `Learned more of ${craft}.`,
          ),
    );
    yield* placeSubskillPoints(life, skill, level, step('subskills'));
    if (of === 'linguistics') yield* learnLanguage(life, step('language'));
  },
});

function whyNoHigher(
  holder: Subject<Tables>,
  skill: string,
  { name }: Named,
  level: number,
): string | undefined {
  const { max } = rowById(holder.tables.skills, skill);
  return level >= max ? `${name} stops at level ${max}.` : undefined;
}

/** One level in one environ or gravity. Unlike a point at creation, it lifts no neighbour. */
const surroundings = (
  about: Pick<Kind, 'id' | 'name' | 'help' | 'rule'>,
  trait: typeof ENVIRON | typeof GRAVITY,
  tell: (name: string) => string,
): Kind => ({
  ...about,
  options: (holder) =>
    trait.rows(holder.tables).map((row) => {
      const level = trait.of(holder, row.id);
      const closed = whyNoHigher(holder, about.id, row, level);
      return { id: row.id, label: row.name, detail: `now ${numeral(level)}`, closed };
    }),
  grow(life, { of = '' }) {
    life.set(trait.valueId(of), trait.of(life, of) + 1);
    life.tell(tell(trait.row(life.tables, of).name));
  },
});

const urban: Kind = {
  id: 'urban',
  name: 'Urban level',
  help: 'One level, for about a week of adventure in a built-up area.',
  rule: '15',
  whyNot: (holder) => whyNoHigher(holder, 'urban', URBAN.row(holder.tables, 'urban'), URBAN.of(holder)),
  grow(life) {
    life.set(URBAN.id, URBAN.of(life) + 1);
    life.tell('Grew more at home in cities.');
  },
};

export const awards: Kind[] = [
  surroundings(
    {
      id: 'environ',
      name: 'Environ level',
      help: 'One level, for about a week of adventure there.',
      rule: '15',
    },
    ENVIRON,
    (name) => `Grew more at home ${landscape(name)}.`,
  ),
  surroundings(
    { id: 'gravity', name: 'Gravity level', help: 'One level, for about eight weeks in it.', rule: '15' },
    GRAVITY,
    (name) => `Grew more used to ${pull(name)}.`,
  ),
  urban,
  rise(
    {
      id: 'rise',
      name: 'Skill rise',
      help: 'Take it in a lull in the action. It clears the skill’s points.',
      rule: '8.2',
    },
    (skill) => skill !== PERCEPTION_SKILL,
  ),
  rise(
    {
      id: 'perception',
      name: 'Perception rise',
      help: 'Perception is from Ares magazine, and not in the second edition.',
    },
    (skill) => skill === PERCEPTION_SKILL,
  ),
];
