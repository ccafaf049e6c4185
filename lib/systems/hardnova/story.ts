import { phrases } from '@/lib/kit';
import { lowered, withArticle } from '@/lib/words';

// The words of the life story. Each phrase is for the row of that name.

export const kind = phrases({ Human: 'human' }, withArticle);

export const gift = phrases(
  {
    Fitness: 'a strong body',
    Awareness: 'sharp senses',
    Creativity: 'a lively imagination',
    Reasoning: 'a clear head',
    Influence: 'a way with people',
  },
  (name) => `a gift for ${lowered(name)}`,
);

export const family = phrases(
  {
    Technical: 'a family of technicians',
    Financial: 'a family of traders',
    Criminal: 'a family of criminals',
    Artistry: 'a family of artists',
    Primitive: 'a primitive society',
  },
  (name) => `${withArticle(lowered(name))} family`,
);

export const craft = phrases(
  {
    Finesse: 'sleight of hand',
    Melee: 'close combat',
    'Piloting (Ground)': 'driving',
    'Piloting (Spacecraft)': 'flying small craft',
    'Piloting (Starships)': 'flying starships',
    'Zero-G': 'moving in zero gravity',
    Academics: 'book learning',
    Commodities: 'trading',
    Computers: 'computing',
    Sciences: 'science',
    Composure: 'self-control',
    'Street Cred': 'the ways of the street',
  },
  lowered,
);

export const schooling = phrases(
  {
    Engineering: 'trained as an engineer',
    Medical: 'went to medical school',
    Political: 'was groomed for politics',
    Spacer: 'trained as a spacer',
    Soldier: 'trained as a soldier',
    Pilot: 'went to flight school',
    Merchant: 'was apprenticed to a merchant',
    Broker: 'was apprenticed to a broker',
    Criminal: 'was schooled in crime',
    Artistry: 'went to art school',
    Primitive: 'was taught the old ways',
  },
  (name) => `took the ${name} course`,
);

export const workplace = phrases(
  {
    Corporate: 'for a corporation',
    Private: 'in private business',
    Military: 'for the military',
    Public: 'in public service',
    Rogue: 'outside the law',
  },
  (name) => `in the ${lowered(name)} sector`,
);

/** A gimmick, a contact or a possession, as something that a person has. */
export const having = phrases(
  {
    'Military Rank': 'a military rank',
    'USU Authority': 'authority in the USU',
    'Planetary Authority': 'authority on one planet',
    Elite: 'a place among the elite',
    Wealth: 'a fortune',
    Multilingual: 'a head full of languages',
    Fame: 'a famous name',
    'Heightened Vision': 'uncommonly sharp eyes',
    Musclebound: 'great slabs of muscle',
    'Tolerance to Pain': 'a high tolerance for pain',
    Autoinjector: 'an autoinjector',
    Toughness: 'uncommon toughness',
    Astrosense: 'the psionic gift of astrosense',
    Aurasense: 'a sense for auras',
    'Empathic Sense': 'a sense of what others feel',
    'Telepathic Sense': 'a sense of what others think',
    'Kinetic Assault': 'a mind that could strike a blow',
    Psychokinesis: 'a mind that could move things',
    'Mental Shield': 'a shielded mind',
    Clumsy: 'two left feet',
    Weak: 'a feeble body',
    Disfigurement: 'a disfigurement',
    'Reduced Stamina': 'poor stamina',
    Addiction: 'an addiction',
    'Environmental Dependency': 'a need for special surroundings',
    Criminal: 'a criminal record',
    'Major USU politician': 'the ear of a major USU politician',
    'Major planetary politician': 'the ear of a major politician',
    'Small starship': 'a small starship',
  },
  (name) => `what is known as ${name}`,
);

export const happening = phrases(
  {
    Promotion: 'Went to war, and was promoted.',
    'Advanced training': 'Went to war, and was picked for advanced training.',
    Decorated: 'Went to war, and was decorated.',
    'Wounded in action': 'Went to war, and was wounded in action.',
    Traumatized: 'Went to war, and never got over it.',
    'Court-martialed': 'Went to war, and was court-martialled.',
    'Falsely accused': 'Was falsely accused of a crime.',
    'Suspected criminal': 'Was suspected of a notorious crime.',
    Victim: 'Fell victim to a crime.',
    'Accomplished thief': 'Became an accomplished thief.',
    'Galactic con-man': 'Swindled people from one end of the galaxy to the other.',
    'Galactic tour': 'Set off on a tour of the galaxy.',
    'Homeworld tour': 'Travelled the length of the homeworld.',
    'Transportation accident': 'Survived a crash far from home.',
    'Sought comfort': 'Looked for comfort on a long journey.',
    'Species exchange': 'Went to live among another species.',
    'Abduction and testing': 'Was abducted for use in experiments.',
    'USU commissioner': 'Was made a commissioner of the USU.',
    'Planetary magistrate or legislator': 'Took high office on one planet.',
    'Former politician': 'Went into politics, and got out again.',
    'A friend in the USU': 'Made a friend in high places.',
    'A friend in planetary government': 'Made a friend in a planet’s government.',
    'Disgraced politician': 'Went into politics, and left it in disgrace.',
    Accident: 'Was badly hurt in an accident.',
    'Genetic aberration': 'Turned out to carry a strange gene.',
  },
  (name) => `Then life took a turn: ${name}.`,
);
