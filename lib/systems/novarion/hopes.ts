import { listIn, numberIn } from '@/lib/engine/life';
import type { Fit } from '@/lib/engine/prompts/common';
import { best, good, HARMFUL, hopesOf, skillFit, taughtOf, type Hope, type Offered } from '@/lib/kit';
import { isSpending, spendingFit } from './levels/hopes';
import type { Calling, Tables } from './pack/schema';
import { allCallings, allClasses, isCareer } from './rules/catalogue';
import { SKILL, skillLevel } from './rules/traits';

interface Role extends Hope {
  attribute: string;
  class: string;
  /** No other class will do. */
  bound?: true;
  package: string;
  gear?: readonly string[];
}

const DISCIPLINES = [
  'biopsionics',
  'metapsionics',
  'precognition',
  'telekinesis',
  'telepathy',
  'teleportation',
];

const HOPES: Role[] = [
  {
    id: 'pilot',
    name: 'a pilot',
    skills: ['pilot'],
    also: ['fix', 'shoot'],
    attribute: 'int',
    class: 'expert',
    package: 'scout',
    gear: ['metatool'],
  },
  {
    id: 'medic',
    name: 'a medic',
    skills: ['heal'],
    also: ['know', 'notice'],
    attribute: 'int',
    class: 'expert',
    package: 'medic',
    gear: ['medkit'],
  },
  {
    id: 'engineer',
    name: 'an engineer',
    skills: ['fix'],
    also: ['program', 'know'],
    attribute: 'int',
    class: 'expert',
    package: 'technician',
    gear: ['toolkit-postech'],
  },
  {
    id: 'soldier',
    name: 'a soldier',
    skills: ['shoot'],
    also: ['stab', 'exert'],
    attribute: 'dex',
    class: 'warrior',
    package: 'soldier',
    gear: ['combat-rifle'],
  },
  {
    id: 'hacker',
    name: 'a hacker',
    skills: ['program'],
    also: ['fix', 'sneak'],
    attribute: 'int',
    class: 'expert',
    package: 'hacker',
    gear: ['dataslab'],
  },
  {
    id: 'diplomat',
    name: 'a diplomat',
    skills: ['talk'],
    also: ['connect', 'lead'],
    attribute: 'cha',
    class: 'expert',
    package: 'civilian',
    gear: ['translator-torc'],
  },
  {
    id: 'trader',
    name: 'a trader',
    skills: ['trade'],
    also: ['talk', 'connect'],
    attribute: 'cha',
    class: 'expert',
    package: 'civilian',
    gear: ['trade-goods'],
  },
  {
    id: 'thief',
    name: 'a thief',
    skills: ['sneak'],
    also: ['notice', 'connect'],
    attribute: 'dex',
    class: 'expert',
    package: 'thief',
    gear: ['low-light-goggles'],
  },
  {
    id: 'scout',
    name: 'a scout',
    skills: ['survive'],
    also: ['notice', 'shoot'],
    attribute: 'wis',
    class: 'expert',
    package: 'scout',
    gear: ['survival-kit'],
  },
  {
    id: 'psychic',
    name: 'a psychic',
    skills: DISCIPLINES,
    attribute: 'wis',
    class: 'psychic',
    bound: true,
    package: 'civilian',
  },
  {
    id: 'sunblade',
    name: 'a Sunblade',
    skills: ['sunblade'],
    also: ['stab'],
    attribute: 'wis',
    class: 'sunblade',
    bound: true,
    package: 'blade',
    caution: 'A long shot: you get one Entry roll for the career that leads there.',
  },
];

/** The highest level that a new character can have. A skill that comes only with a class counts at any level. */
const ABLE = 1;

/** Staying on for a career that has not come by then costs more than it is likely to bring. */
const MOST_TERMS = 4;

const rowIn = <Row extends { id: string }>(rows: readonly Row[], id: unknown): Row | undefined =>
  rows.find((row) => row.id === id);

/** A career teaches a skill if it is the Free Skill, or on more than one face of the Learning die. */
function careerFit(hope: Role, tables: Tables, calling?: Calling): Fit | undefined {
  if (!calling || !isCareer(calling)) return undefined;
  if (hope.bound)
    return calling.opensClasses.includes(hope.class) ? best(`Trains you to be ${hope.name}.`) : undefined;
  const faces = calling.learning.flatMap(({ skills }) => skills);
  const often = [...calling.freeSkill, ...faces.filter((id, face) => faces.indexOf(id) < face)];
  const taught = taughtOf(tables.skills.rows, hope.skills, often);
  return taught ? best(`Often teaches ${taught}.`) : undefined;
}

function polityFit(hope: Role, { tables, offer }: Offered<Tables>): Fit | undefined {
  const polity = rowIn(tables.polities.rows, offer);
  if (!polity || polity.barredClasses.includes(hope.class)) return HARMFUL;
  const free =
    !rowIn(allClasses(tables), hope.class)?.needsCareer && !polity.careerClasses.includes(hope.class);
  if (hope.bound && free) return best(`Anyone from here may become ${hope.name}.`);
  const career = tables.careers.rows.find(
    (row) => polity.careers.includes(row.id) && careerFit(hope, tables, row),
  );
  return career && good(`Has ${career.name}, a career for ${hope.name}.`);
}

function focusFit(hope: Role, { tables, values, offer }: Offered<Tables>): Fit | undefined {
  const focus = rowIn([...tables.foci.rows, ...tables.species.rows], offer);
  if (!focus) return undefined;
  // A focus that binds the class to another is as bad as one that bars it.
  if (focus.barsClass === hope.class || (focus.needsClass ?? hope.class) !== hope.class) return HARMFUL;
  if (focus.use === 'origin') return undefined;
  if (focus.needsClass)
    return best(values.class ? `Made for ${hope.name}.` : `Makes sure that you can be ${hope.name}.`);
  const [main, useful] = [hope.skills, hope.also ?? []].map((wanted) =>
    taughtOf(tables.skills.rows, wanted, focus.skills ?? []),
  );
  if (main) return best(`Made for those who use ${main}.`);
  return useful && hope.bound ? good(`Made for those who use ${useful}.`) : undefined;
}

/** Changes career while the one that opens the class is still to be tried. */
function nextFit(hope: Role, { tables, values, offer }: Offered<Tables>): Fit | false {
  const tried = [...listIn(values, 'careers'), ...listIn(values, 'failed-entries')];
  const doors = tables.careers.rows.filter(
    (row) =>
      careerFit(hope, tables, row) && rowIn(tables.polities.rows, values.polity)?.careers.includes(row.id),
  );
  const looking =
    rowIn(allClasses(tables), hope.class)?.needsCareer && numberIn(values, 'terms') < MOST_TERMS;
  const door = looking && doors.every(({ id }) => !tried.includes(id)) && doors[0];
  return !!door && offer === 'change' && best(`You have yet to try ${door.name}.`);
}

export const hopes = hopesOf<Tables, Role>({
  hopes: HOPES,
  skills: SKILL.rows,
  cameTrue: ({ skills, bound }, subject) =>
    skills.some((id) => (skillLevel(subject, id) ?? -1) >= (bound ? 0 : ABLE)),
  fit(hope, offered) {
    const { step, offer, tables, values } = offered;
    if (step === 'polity') return polityFit(hope, offered);
    if (isSpending(step)) return spendingFit(hope, offered);
    if (/^(inherent-focus|focus\/[^/]+|level\/\d+\/focus)$/.test(step)) return focusFit(hope, offered);
    if (step.includes('/career/')) return careerFit(hope, tables, rowIn(allCallings(tables), offer));
    if (step.endsWith('/next')) return nextFit(hope, offered);
    if (step === 'class') return offer === hope.class && best(`The class for ${hope.name}.`);
    if (step === 'outfit') return offer === `package.${hope.package}` && best(`Suits ${hope.name}.`);
    if (step === 'shop')
      return hope.gear?.includes(offer) && !values[`item.${offer}`] && best(`Useful to ${hope.name}.`);
    if (offer !== hope.attribute)
      return !(hope.bound && hope.skills.includes(offer)) && skillFit(hope, offer);
    // The swap sets a score to 14, and a Mishap lowers one.
    const lowers =
      step.includes('mishap') || (step === 'attributes/swap' && numberIn(values, `attribute.${offer}`) >= 14);
    return lowers ? HARMFUL : best(`The attribute that ${hope.name} leans on.`);
  },
});
