import { EFFECTS } from './effects';
import { numberIn } from '@/lib/engine/life';
import type { Steps } from '@/lib/engine/prompts';
import { chooseRowIfAny, inTurn, type Named, type Origin, type RowChoice, gainsOf } from '@/lib/kit';
import { withArticle } from '@/lib/words';
import { CHAPTERS } from '../chapters';
import type { CharacterClass, Focus } from '../pack/schema';
import { allClasses, allFoci, classById } from '../rules/catalogue';
import { classGate, focusClash } from '../rules/gates';
import { heldFoci } from '../rules/perks';
import { VEHICLE } from '../rules/record';
import { FOCUS, polityOf, SKILL, skillLevel, skillsIn, type NovarionLife } from '../rules/traits';
import { skillsInWords } from '../rules/words';
import { choosePower } from './psychic';
import { gainSkill } from './skills';
import { craft, origin, talent } from '../story';

type FocusPick = CharacterClass['focusPicks'][number];

const GROUPS: Record<Focus['use'], string> = {
  combat: 'Combat',
  'non-combat': 'Non-combat',
  either: 'Combat or non-combat',
  psychic: 'Psychic',
  free: 'Agreed with the GM',
  origin: 'Origins: VIs, aliens and metahumans',
};

const levelOf = (life: NovarionLife, key: string): number => numberIn(life.values, FOCUS.valueId(key));

export const topped = ({ name, levels }: Focus, held: number): string | undefined =>
  held < levels.length ? undefined : `${name} has no level above ${levels.length}.`;

/** What each choice of a focus shows. */
export const fociFor = (life: NovarionLife): Omit<RowChoice<Focus>, 'step' | 'title'> => ({
  rows: allFoci(life.tables),
  closedLast: true,
  label: ({ id, name }) => (FOCUS.of(life, id) ? `${name}, level ${FOCUS.of(life, id) + 1}` : name),
  group: ({ use }) => GROUPS[use],
  weight: ({ use, skills }) =>
    use === 'origin' || use === 'free' ? 0.4 : skills?.some((skill) => SKILL.has(life, skill)) ? 4 : 1,
  detail: (focus) => nextLevelInWords(life, focus),
});

function nextLevelInWords(life: NovarionLife, { id, skills, levels }: Focus): string {
  const held = FOCUS.of(life, id);
  const skill = skills && held === 0 ? ` Bonus skill: ${skillsInWords(life.tables, skills)}.` : '';
  return `${levels[held]?.text ?? ''}${skill}`;
}

/** The skill that a focus such as Specialist is taken for. It may be one that can rise no further. */
const chooseSubject = (life: NovarionLife, focus: Focus, step: string): Steps<Named | undefined> =>
  chooseRowIfAny({
    step,
    title: `${focus.name}: which skill?`,
    help: 'The focus applies to this skill alone. Naming one that it already covers takes the focus up a level.',
    rows: skillsIn(life.tables, focus.skills ?? []),
    closed: ({ id }) => topped(focus, levelOf(life, `${focus.id}.${id}`)),
    weight: ({ id }) => 2 + 3 * (skillLevel(life, id) ?? -0.5),
    detail: ({ id }) => `Level ${levelOf(life, `${focus.id}.${id}`) + 1}`,
  });

function* chooseVehicle(life: NovarionLife, step: string): Steps {
  const { armour } = yield* VEHICLE.choose(life, {
    step,
    title: 'Your body',
    help: 'You have its Armor, and its hit points if they beat your own.',
    detail: ({ armour, hitPoints }) => `Armor ${armour}, ${hitPoints} hit points`,
  });
  life.set('vehicle-armour', armour);
}

function focusInStory(
  { name, use }: Focus,
  subject: Named | undefined,
  held: number,
  step: string,
  turn: number,
): string {
  if (use === 'origin') return `Was no ordinary human, but ${origin(name)}.`;
  const gift = subject ? craft(subject.name) : talent(name);
  if (held > 0) return `Came to excel at ${gift}.`;
  if (step === 'inherent-focus') return `Had a natural gift for ${gift}.`;
  if (step.startsWith('level/')) return `${inTurn(turn, 'Became known for', 'Showed a flair for')} ${gift}.`;
  return `${step === 'focus/either' ? 'Developed a talent' : step === 'focus/combat' ? 'Made a name' : 'Found a knack'} for ${gift}.`;
}

/** How a focus's bonus skill and its power are gained, which changes after creation. */
export interface FocusGifts {
  skill(choice: readonly string[], origin: Origin): Steps<unknown>;
  power(listed: readonly string[] | undefined, step: string): Steps;
}

const giftsAtCreation = (life: NovarionLife): FocusGifts => ({
  skill: (choice, origin) => gainSkill(life, choice, origin),
  power: (listed, step) => choosePower(life, listed, step),
});

/** Takes a focus up one level. Only the first level brings its bonus skill. */
export function* takeFocus(
  life: NovarionLife,
  focus: Focus,
  step: string,
  gifts = giftsAtCreation(life),
): Steps {
  const subject = focus.perSkill ? yield* chooseSubject(life, focus, `${step}/subject`) : undefined;
  if (focus.perSkill && !subject) return;
  const key = subject ? `${focus.id}.${subject.id}` : focus.id;
  const { cause } = life;
  const held = levelOf(life, key);
  if (held === 0) life.append('foci', key);
  life.set(FOCUS.valueId(key), held + 1);
  life.tell(focusInStory(focus, subject, held, step, heldFoci(life).length));

  const skills = subject ? [subject.id] : focus.skills;
  const title = `${focus.name}: bonus skill`;
  if (skills && held === 0) yield* gifts.skill(skills, { step: `${step}/bonus-skill`, title });
  const { effects = [], perks = [] } = focus.levels[held] ?? {};
  yield* EFFECTS.applyAll(life, gainsOf(effects, { step, title: focus.name }), cause);
  for (const perk of perks) {
    if (perk.type === 'vehicle') yield* chooseVehicle(life, `${step}/vehicle`);
    if (perk.type === 'power') yield* gifts.power(perk.techniques, `${step}/power`);
  }
}

/** Ruling 11: an Inherent Focus must leave some class open, whatever careers follow. */
function whyNotInherent(life: NovarionLife, focus: Focus): string | undefined {
  const { tables, house } = life;
  const { name, use, needsClass, barsClass } = focus;
  if (use === 'origin' && !house['origin-foci'])
    return `${name} is an origin focus, and this campaign has none.`;
  if (!house['class-gates'] || !(needsClass || barsClass)) return undefined;
  if (allClasses(tables).some((row) => !classGate(life, row, focus))) return undefined;
  const polity = polityOf(life);
  return needsClass && polity.barredClasses.includes(needsClass)
    ? `${name} needs the ${classById(tables, needsClass).name} class, which is barred in ${polity.name}.`
    : `${name} would leave you no class in ${polity.name}.`;
}

/** Ruling 11: the class is chosen many rolls later, so what the focus does to it is said now. */
function inherentInWords(life: NovarionLife, focus: Focus): string {
  const detail = nextLevelInWords(life, focus);
  if (!life.house['class-gates']) return detail;
  const { needsClass, barsClass } = focus;
  const named = (id: string): string => withArticle(classById(life.tables, id).name);
  const terms = [
    needsClass && `must become ${named(needsClass)}`,
    barsClass && `can never be ${named(barsClass)}`,
  ];
  const unsaid = terms.filter((term) => term && !detail.includes(term));
  return [detail, ...unsaid.map((term) => `You ${term}, whole or partial.`)].join(' ');
}

/** Step 3. */
export function* chooseInherentFocus(life: NovarionLife): Steps {
  const { tables } = life;
  life.begin(CHAPTERS.inherentFocus);
  const focus = yield* chooseRowIfAny({
    step: 'inherent-focus',
    title: 'Inherent Focus',
    help: `What you were born to, or raised to.${life.house['origin-foci'] ? ' This is your one chance to be a VI, an alien or a metahuman.' : ''}`,
    tables: [tables.foci, tables.species],
    ...fociFor(life),
    folded: [GROUPS.origin],
    closed: (row) => whyNotInherent(life, row),
    detail: (row) => inherentInWords(life, row),
  });
  if (!focus) return;
  life.set('inherent-focus', focus.id);
  yield* takeFocus(life, focus, 'inherent-focus');
}

function whyNotPicked(
  life: NovarionLife,
  focus: Focus,
  row: CharacterClass,
  pick: FocusPick,
): string | undefined {
  const { name, use } = focus;
  if (use === 'origin') return `${name} is an origin focus, which can be taken only as the Inherent Focus.`;
  if (use === 'psychic' || use === 'free') return `${name} can be taken only as the Inherent Focus.`;
  if (use !== 'either' && pick !== 'either' && use !== pick) return `${name} is not a ${pick} focus.`;
  return focusClash(life.tables, focus, row) ?? topped(focus, FOCUS.of(life, focus.id));
}

/** Step 8. */
export function* chooseClassFoci(life: NovarionLife, row: CharacterClass): Steps {
  const { tables } = life;
  for (const pick of row.focusPicks) {
    const step = `focus/${pick}`;
    const focus = yield* chooseRowIfAny({
      step,
      title: `${GROUPS[pick]} focus`,
      help: 'Your class gives you a new focus with its bonus skill, or the second level of one that you have.',
      tables: [tables.foci],
      ...fociFor(life),
      closed: (each) => whyNotPicked(life, each, row, pick),
    });
    if (focus) yield* takeFocus(life, focus, step);
  }
}
