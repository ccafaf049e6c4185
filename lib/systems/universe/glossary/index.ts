import { glossaryOf, jargon, rowTerms, type Named } from '@/lib/kit';
import type { Tables } from '../pack/schema';
import { POTENTIAL } from '../traits';
import * as life from './life';
import { SKILLS, SUBSKILLS } from './skills';

const RULES = jargon({
  potential:
    'One of four gifts that you were born with, which multiply what your studies add to a characteristic.',
  characteristic: 'One of nine lasting qualities of your body and mind, mostly rated from 1 to 12.',
  skill: 'Something that you have learned, whose level is squared and added to your chance of doing it.',
  habitat: 'The land, gravity and climate that you grew up in.',
  'home environ': 'The kind of country that you grew up in, where you are at your best.',
  'home gravity': 'The strength of gravity that you grew up under.',
  'home climate': 'The temperatures that you grew up in, which have no skill level.',
  'deep space|deep-space': 'A childhood spent off any planet, which leaves you at home only when weightless.',
  'social standing': 'Your family’s place in the world, which sets your first money and skill points.',
  'study point': 'What you spend on fields of study, and the less gifted you are the more you get.',
  'field of study|fields of study': 'A subject that you took when young, which opens skills and professions.',
  'initial skill point|initial skill': 'A level in a skill that you learned before you were grown.',
  'skill point': 'What your years of work earn you, each of which buys one level of a skill.',
  'skill cap': 'The highest level that a career of that length lets any skill reach.',
  profession: 'The one job that you held from the age of 20 until your adventures begin.',
  'familiar|familiar skill':
    'A skill that you could have taken but did not, and so will learn more easily in play.',
  'sub-skill': 'Your level with one kind of vehicle, bought with points from the wider skill.',
  'Employment|years worked': 'How many of the years that you planned for you really spent in work.',
  'aging|aging loss': 'The points that the years take from your endurance, agility, strength and dexterity.',
  'benefit|benefit level':
    'The money, rank and equipment that you leave your profession with, graded from A up to F.',
  pension: 'Money that your old service pays you once a year.',
  'free passage': 'How far you may travel on the Federation’s ships without paying.',
  Mil: 'The everyday unit of money, of which a day’s bed and board costs about 50.',
  Tran: 'A thousand Mils.',
  'Civ Level|CL5|CL6|CL7|CL8': 'How advanced a world or a device is, where 8 is the best.',
  psionic: 'To do with powers of the mind, such as telepathy.',
  'waiver|navigator':
    'A strong enough mind gets you into some spacefaring professions unqualified, to jump the ship.',
  Federation: 'The government of all the human worlds.',
  'Experience Point': 'What the dice of a task may earn in its skill, and enough of them buy the next level.',
  'Hit Strength': 'How hard a weapon strikes, which is added to a die on the Hit Table.',
  'Hit Table': 'The table that says how many points a hit takes, and from which characteristic.',
  'Defense Rating': 'How well armor stops a hit.',
  'Action Round': 'One turn of a fight, in which each side moves and fires.',
  Perception: 'A knack for noticing things, which everyone has at level 2 and only experience raises.',
  prodigy: 'A house rule that lets one of your initial skills start at level 2.',
  specialist: 'A house rule that lets one skill rise past the cap for your years of work.',
  'family influence': 'A house rule that lets a powerful family buy you into a profession.',
  WAROW: 'Wars and Rumors of Wars, the campaign that these house rules come from.',
});

const EQUIPMENT = jargon(
  {
    pistol: 'A handgun that fires bullets.',
    'laser pistol': 'A handgun that fires a beam, and has few shots before it must be reloaded.',
    'plastic pistol': 'A handgun that a metal detector misses while it is unloaded.',
    'needle pistol': 'A handgun whose darts carry a drug or a poison.',
    'submachine gun': 'A small automatic weapon.',
    'expedition suit': 'A sealed suit for vacuum, water or poisonous air.',
    'armor vest': 'Armour for the trunk alone.',
    'reflective body armor|impact body armor':
      'A sealed, armoured suit, of which reflective turns beams and impact stops bullets.',
    uniform: 'The clothes of your old service, in which its members heed your rank.',
  },
  undefined,
  'Equipment',
);

const OTHER_EQUIPMENT = jargon(
  {
    translator: 'A device that turns one language into another.',
    'interstellar commlink': 'A device for sending messages to other stars.',
    'internal gravity web': 'An implant that helps your body bear a ship’s acceleration.',
    'psionic rig': 'A device that gives your psionic skills far more reach.',
    respirator: 'Breathing gear for thin or foul air.',
    'scanner|bioscanner|geoscanner|mediscanner|neuroscanner':
      'A hand instrument for studying life, rock, a patient or a mind, as its name says.',
    'chemlab|chemsynthesizer': 'A portable kit for analysing chemicals, or for making them.',
    'repair kit|electrokit|vehicle kit|robot kit|spaceship kit':
      'The tools that a technical skill needs for its repairs.',
    'first aid kit': 'What you need to treat a wound on the spot.',
    'holographer|superoid camera|photographic equipment|audio recorder':
      'A reporter’s gear, for recording what happened.',
    'audio-sealed case': 'A case that is locked by sound.',
    'business computer': 'A computer for keeping accounts and following prices.',
    'false identity papers': 'Documents that say you are someone else.',
    'rock blaster': 'A miner’s tool for breaking stone.',
    robot: 'A machine servant, which can do what the systems in brackets fit it for.',
    'rover|crawler': 'A vehicle for exploring where there are no roads.',
    'car|jet': 'A vehicle of your own, which takes the matching sub-skill to handle well.',
    pod: 'A section that is fitted to a spaceship to give it one more use.',
    'battlecraft|Piccolo': 'A small armed spacecraft.',
  },
  'guess',
  'Equipment',
);

function environInWords({ contours, features }: Tables, row: Tables['environs']['rows'][number]): string {
  const nameIn = (rows: readonly Named[], id: string): string =>
    rows.find((each) => each.id === id)?.name.toLowerCase() ?? id;
  const parts = row.id === row.contour ? [] : [nameIn(features.rows, row.feature)];
  const country = [nameIn(contours.rows, row.contour), ...parts].join(', ');
  return `A kind of country (${country}), with a level for how much at home you are there.`;
}

const languageInWords = ({ level }: { level: number }): string =>
  level === 0
    ? 'The language that everyone speaks.'
    : `A language that takes level ${level} in Linguistics to learn.`;

/** Skills whose names are also the rules' ordinary words. */
const IN_LOWER_CASE = ['environ', 'gravity', 'urban'];

/** The book writes these by their two letters. */
const forms = ({ id }: Named): string[] => [id.toUpperCase()];

export const glossary = glossaryOf((tables: Tables) => [
  rowTerms('Skill', tables.skills.rows, {
    meanings: SKILLS,
    forms: ({ id }) => (IN_LOWER_CASE.includes(id) ? [id] : []),
  }),
  rowTerms('Sub-skill', tables.subskills.rows, { meanings: SUBSKILLS }),
  rowTerms('Potential', POTENTIAL.rows(tables), { meanings: life.POTENTIALS }),
  rowTerms('Characteristic', tables.characteristics.rows, { meanings: life.CHARACTERISTICS, forms }),
  rowTerms('Field of study', tables.fields.rows, { meanings: life.FIELDS }),
  rowTerms('Profession', tables.professions.rows, { meanings: life.PROFESSIONS }),
  rowTerms('Social standing', tables.standings.rows, { meanings: life.STANDINGS }),
  rowTerms('Environ', tables.environs.rows, { own: (row) => environInWords(tables, row) }),
  rowTerms('Contour', tables.contours.rows, { meanings: life.CONTOURS, forms }),
  rowTerms('Feature', tables.features.rows, { meanings: life.FEATURES, forms }),
  rowTerms('Gravity', tables.gravities.rows, { meanings: life.GRAVITIES, forms }),
  rowTerms('Climate', tables.temperatures.rows, { meanings: life.TEMPERATURES, forms }),
  // With no id, these are not repeated under each option in a list of languages.
  tables.languages.rows.map((row) => ({ name: row.name, kind: 'Language', meaning: languageInWords(row) })),
  jargon(life.HERITAGE, undefined, 'Heritage'),
  RULES,
  EQUIPMENT,
  OTHER_EQUIPMENT,
]);
