import type { Figure } from '@/lib/engine/figures';
import type { Steps } from '@/lib/engine/prompts';
import { amountOf } from '@/lib/engine/prompts/amounts';
import { assign } from '@/lib/engine/prompts/assign';
import { pick } from '@/lib/engine/prompts/pick';
import { rollBatch, type RollRow } from '@/lib/engine/prompts/roll';
import { choose, factsOf, figure, inPlay, namesOf } from '@/lib/kit';
import { signed } from '@/lib/words';
import { CHAPTERS } from '../chapters';
import type { Polity, Tables } from '../pack/schema';
import { ATTRIBUTE_NAMES, ATTRIBUTES } from '../pack/schema/parts';
import { allClasses, callingById } from '../rules/catalogue';
import { POLITY } from '../rules/record';
import { ANY_SKILL, modifierAt, scoreOf, setScore, SKILL, type NovarionLife } from '../rules/traits';
import { record } from './numbers';
import { outcomeInWords } from './outcomes';
import { shiftInWords } from './scores';
import { gainSkill } from './skills';
import { birthplace, craft, strength } from '../story';

function polityFacts({ tables, house }: NovarionLife, polity: Polity): Figure {
  const classes = (test: (id: string, needsCareer: boolean) => boolean): string =>
    allClasses(tables)
      .filter(({ id, needsCareer }) => house['class-gates'] && test(id, needsCareer))
      .map(({ name }) => name)
      .join(', ') || 'None';
  const outlawed = (id: string): boolean => polity.barredClasses.includes(id);
  const earned = classes(
    (id, needsCareer) => !outlawed(id) && (needsCareer || polity.careerClasses.includes(id)),
  );
  return factsOf(polity.name, {
    Careers: namesOf(inPlay(polity.careers.map((id) => callingById(tables, id)))),
    'Classes barred': classes(outlawed),
    'Classes that need a career': earned,
    Growth: polity.growth.rows.map((row) => outcomeInWords(tables, row)).join('; '),
    Currency: polity.currency,
  });
}

/** Step 1. */
export function* choosePolity(life: NovarionLife): Steps {
  life.begin(CHAPTERS.polity);
  const polity = yield* POLITY.choose(life, {
    title: 'Origin Polity',
    help: `Where you were born decides which careers will have you${life.house['class-gates'] ? ', and which classes you may take' : ''}.`,
    detail: ({ text }) => text,
    preview: (row) => [polityFacts(life, row)],
  });
  record(life, { credits: 0 });
  life.tell(`Began life ${birthplace(polity.name)}.`);
}

const modifierRows = ({ modifiers: { rows } }: Tables): RollRow[] =>
  rows.map(({ from, modifier }, index) => {
    const next = rows[index + 1];
    return {
      from: index ? from : undefined,
      to: next && next.from - 1,
      label: `Modifier ${signed(modifier)}`,
    };
  });

/** Ruling 12: optional, and for rolled scores only. */
function* swapScore(life: NovarionLife): Steps {
  const swap = figure(life.tables, 'swap-score');
  const chosen = yield* choose({
    step: 'attributes/swap',
    title: `Change one score to ${swap}`,
    help: 'The dice owe you one good score. Mend a weakness, or sharpen what a career will ask for.',
    options: [
      ...ATTRIBUTES.map((id) => ({
        id,
        label: ATTRIBUTE_NAMES[id],
        detail: scoreOf(life, id) === swap ? undefined : shiftInWords(life, id, swap - scoreOf(life, id)),
        closed: scoreOf(life, id) === swap ? `${ATTRIBUTE_NAMES[id]} is ${swap} already.` : undefined,
        weight: Math.max(0, swap - scoreOf(life, id)) ** 2,
      })),
      { id: 'none', label: 'Keep them as rolled', weight: 0.1 },
    ],
  });
  for (const id of ATTRIBUTES) if (id === chosen) setScore(life, id, swap);
}

function* rollScores(life: NovarionLife): Steps {
  const rows = modifierRows(life.tables);
  const rolls = ATTRIBUTES.map((id) => ({
    id,
    step: `attribute/${id}`,
    title: 'Attributes',
    name: ATTRIBUTE_NAMES[id],
    help: 'Three dice for each score, in order.',
    tables: [life.tables.modifiers],
    dice: [6, 6, 6],
    graded: true,
    rows,
  }));
  yield* rollBatch(rolls, (total, { id }) => setScore(life, id, total));
  yield* swapScore(life);
}

function* assignArray(life: NovarionLife): Steps {
  const { array } = life.tables;
  const places = yield* assign({
    step: 'attributes/array',
    title: 'Assign the array',
    help: 'Give each attribute one of the scores. Careers add the modifiers to their rolls.',
    tables: [array],
    slots: ATTRIBUTES.map((id) => ({ id, label: ATTRIBUTE_NAMES[id] })),
    tokens: array.rows.map(({ score }) => ({
      label: `${score}`,
      detail: signed(modifierAt(life, 'str', score)),
    })),
  });
  for (const id of ATTRIBUTES) setScore(life, id, array.rows[amountOf(places, { id }) - 1]?.score ?? 0);
}

/** Ruling 12: the choice comes before any die. */
function* chooseMethod({ house, tables }: NovarionLife): Steps<string> {
  if (house.attributes !== 'either') return house.attributes;
  const roll = `3d6 for each in order, then one may become ${figure(tables, 'swap-score')}.`;
  const array = `${tables.array.rows.map(({ score }) => score).join(', ')}, placed as you like.`;
  return yield* pick({
    step: 'attributes/method',
    title: 'Dice or array?',
    help: 'Once the dice are rolled, there is no going back to the array.',
    options: [
      { id: 'roll', label: 'Roll the dice', detail: roll, weight: 2, rollStep: 'attribute/str' },
      { id: 'array', label: 'Take the array', detail: array },
    ],
  });
}

/** Step 2. */
export function* findAttributes(life: NovarionLife): Steps {
  life.begin(CHAPTERS.attributes);
  yield* (yield* chooseMethod(life)) === 'roll' ? rollScores(life) : assignArray(life);
  const best = ATTRIBUTES.reduce((top, id) => (scoreOf(life, id) > scoreOf(life, top) ? id : top));
  life.tell(`Stood out early for ${strength(ATTRIBUTE_NAMES[best])}.`);
}

/** Step 4. */
export function* chooseHobby(life: NovarionLife): Steps {
  life.begin(CHAPTERS.hobby);
  const help =
    'One skill that you picked up for the love of it. At level 1 it adds to the career rolls that list it.';
  const id = yield* gainSkill(life, ANY_SKILL, { step: 'hobby', title: 'Hobby' }, help);
  if (id) life.tell(`Gave every spare hour to ${craft(SKILL.row(life.tables, id).name)}.`);
}
