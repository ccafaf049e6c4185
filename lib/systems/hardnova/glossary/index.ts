import { glossaryOf, jargon, rowTerms, type Meanings } from '@/lib/kit';
import type { Tables } from '../pack/schema';
import { ABILITIES, GIMMICKS, SKILLS, SPECIES } from './traits';

const FAMILIES: Meanings = {
  technical: 'You grew up among engineers, doctors and scientists.',
  political: 'You grew up among officials and people who argue for a living.',
  military: 'You grew up on bases and warships.',
  financial: 'You grew up among traders and bankers.',
  criminal: 'You grew up among thieves and forgers.',
  artistry: 'You grew up among makers and performers.',
  primitive: 'You grew up living off the land, with little technology.',
};

const COURSES: Meanings = {
  engineering: 'You studied how machines are designed and built.',
  medical: 'You studied to heal people.',
  political: 'You studied government and public speaking.',
  spacer: 'You trained to crew a warship.',
  soldier: 'You trained to fight on the ground.',
  pilot: 'You trained to fly small craft in battle.',
  merchant: 'You learned to carry goods and sell them.',
  broker: 'You learned to make money from other people’s deals.',
  criminal: 'You served an apprenticeship in crime.',
  artistry: 'You studied art and design.',
  primitive: 'You learned to hunt and fight from your elders.',
};

const SECTORS: Meanings = {
  corporate: 'An office job with a big company.',
  private: 'Work for yourself or a small outfit, mostly hauling and salvage.',
  military: 'A tour of duty in the armed forces.',
  public: 'A post in government or a public service.',
  rogue: 'Smuggling, swindling and other work outside the law.',
};

const EVENTS: Meanings = {
  war: 'You were caught up in a war, which may have made you or marked you.',
  crime: 'A crime changed your life, whether or not you were the culprit.',
  travel: 'Something happened to you on a long journey.',
  politics: 'You held office, or came to know someone who does.',
  miscellaneous: 'An accident or a quirk of your genes left you changed.',
  'quiet-life': 'Nothing out of the ordinary happened to you.',
};

const ASSETS: Meanings = {
  'usu-politician': 'Someone powerful in the USU will take your call.',
  'planetary-politician': 'Someone powerful on one planet will take your call.',
  'small-starship': 'You own a ship that can travel between stars.',
};

const HEALTH: Meanings = {
  fatigue: 'Boxes that you tick as you are tired or bruised.',
  injury: 'Boxes that you tick as you are seriously wounded.',
};

const RULES = jargon({
  'ability|abilities': 'One of your broad natural gifts, which is added to every skill that it governs.',
  skill: 'Something that you have learned to do, with a level that says how well.',
  'total|skill total':
    'A skill’s level plus its ability, which you must roll or get under on 2d6 to succeed.',
  gimmick: 'A special advantage or drawback: a good one costs you points, and a bad one gives you some.',
  species: 'The people that you were born to, which limits your abilities and your family background.',
  'family background|Family': 'The kind of home that you grew up in, which decides what comes easily to you.',
  'Early Education': 'What you picked up as a child, rolled on your family’s table.',
  'Higher Education|Schooling': 'What you learned at school or in training, rolled on one course’s table.',
  'Early Employment|Employment': 'Your first jobs, each of which teaches you one level of a skill.',
  sector: 'The line of work that one of your first jobs was in.',
  'Focused Training': 'Points that you spend on whichever skills you like.',
  'life event': 'One roll for something that changed your life, for good or ill.',
  beneficial: 'Said of a gimmick that helps you, and so must be paid for.',
  detrimental: 'Said of a gimmick that hinders you, and so earns you points.',
  psionic: 'To do with powers of the mind, such as telepathy.',
  'mechanical enhancement': 'A gimmick that comes from a machine in your body.',
  contact: 'Someone you know, who may help if you ask.',
  'task roll': 'The roll to do something hard: 2d6, at or under your skill’s total.',
  contest: 'A roll against someone else’s, in which the larger margin wins.',
  'bonus die|bonus dice': 'An extra die that helps, since only the lowest two count.',
  'penalty die|penalty dice': 'An extra die that hinders, since only the highest two count.',
  margin: 'How far under your total you rolled, which says how well you did.',
  difficulty: 'The margin that the GM says you need, when a task is harder than usual.',
});

export const glossary = glossaryOf((tables: Tables) => [
  rowTerms('Skill', tables.skills.rows, { meanings: SKILLS, doubt: 'guess' }),
  rowTerms('Ability', tables.abilities.rows, { meanings: ABILITIES, doubt: 'guess' }),
  rowTerms('Gimmick', tables.gimmicks.rows, { meanings: GIMMICKS, doubt: 'guess' }),
  rowTerms('Species', tables.species.rows, { meanings: SPECIES, doubt: 'guess' }),
  rowTerms('Family background', tables['early-education'].rows, { meanings: FAMILIES }),
  rowTerms('Course of study', tables['higher-education'].rows, { meanings: COURSES }),
  rowTerms('Sector', tables.employment.rows, { meanings: SECTORS }),
  rowTerms('Life event', tables.events.rows, { meanings: EVENTS }),
  rowTerms('Contact or possession', tables.assets.rows, { meanings: ASSETS }),
  rowTerms('Health', tables.health.rows, { meanings: HEALTH, doubt: 'guess' }),
  RULES,
  jargon({ USU: 'The government that stands above those of single planets.' }, 'guess', 'Setting'),
]);
