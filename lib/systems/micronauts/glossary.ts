import { glossaryOf, jargon, rowTerms, type Meanings, type Named } from '@/lib/kit';
import type { Tables } from './pack/schema';

const CALLINGS: Meanings = {
  'warrior-dog-soldier': 'You fight for a living.',
  mechanic: 'You build and mend machines.',
  healer: 'You mend people.',
  'hotshot-flyboy': 'You fly fast, and take risks that nobody else would.',
  'prince-princess': 'You will rule your people one day.',
  servitors: 'You serve a lord or lady, and can act in their name.',
  bodyguard: 'You have sworn to keep someone alive.',
  'rogue-master-thief': 'You get into places, and leave with things.',
  'mentor-shadow-priest': 'You keep old secrets, and guide those who need them.',
  'hunter-tracker': 'You find people, however far they run.',
};

const FATES: Meanings = {
  'hero-heroine': 'The story is about you doing the right thing.',
  sidekick: 'You are at your best beside a friend.',
  antihero: 'You are on the heroes’ side for as long as it suits you.',
  lover: 'Your story is bound up with that of someone you love.',
  'seducer-seductress': 'You live by charm, and by leaving in time.',
  mysterious: 'You know more than you say.',
  'honourable-vengeful': 'You live by a code, whatever it costs.',
  outcast: 'Your own people have turned you out.',
  'villain-archvillain': 'You are what the heroes are up against.',
  'comic-relief': 'You are here to make the table laugh.',
  victim: 'Dreadful things keep happening to you.',
};

const RANKS: Meanings = {
  rabble: 'Extras with no training, who are dangerous only in a crowd.',
  conscript: 'Extras who were handed a weapon last week.',
  trooper: 'Extras who are ordinary trained soldiers.',
  veteran: 'Extras who have come through a war.',
  elite: 'Extras picked from the best that an army has.',
  champion: 'An extra who is a match for a hero.',
};

const RULES = jargon({
  persona: 'A character who matters to the story, such as yours.',
  extra: 'A nameless minor character, who has only a rank of a die or two.',
  trait: 'Something that your persona can be good at, rated in dice: the more sides, the better.',
  'batch|batches': 'A group of five traits, among which you share out five dice.',
  Attributes: 'The batch for what your body can do.',
  Talents: 'The batch for what you have learned.',
  Identity: 'The batch for who you are, and what you are known to carry.',
  'Racial|Racial die|Racial trait':
    'Five traits that your species is good at, each of which gets a second die.',
  'species die':
    'The die that you give to Species, which also joins the traits that your people are known for.',
  'bonus die|bonus dice': 'A die that joins a pool only once, however many of its traits carry it.',
  pool: 'All the dice of the traits that suit what you are doing, rolled together.',
  'wound pool': 'The foes’ dice that are left after a fight, which your Endurance-Armour dice must beat.',
  'Task Roll': 'The roll to do something hard: roll your pool, and keep the single highest die.',
  limitation: 'The smallest or largest die that your species allows on a trait.',
  'signature weapon': 'The one weapon that you are known for, and the only one that gives you Weapon dice.',
  'signature armour': 'The outfit that you are known for, and the only one that gives you Armour dice.',
  'Ally|Allies': 'Someone in the story who is on your side.',
  'Enemy|Enemies': 'Someone in the story who is out to get you.',
  'Die sizes|D4|D6|D8|D10|D12': 'A die with that many sides, where a larger one can roll higher.',
});

/** The surviving rules use these, but do not say how they work. */
const LOST = jargon(
  {
    'resource roll': 'A roll to see whether you can get hold of the help or equipment that you need.',
    'downgrade|downgraded': 'To swap a die for one with fewer sides.',
  },
  'guess',
);

const own = ({ summary }: { summary?: string }): string | undefined => summary;
const forms = ({ labels }: { labels: Named[] }): string[] => labels.map(({ name }) => name);

export const glossary = glossaryOf((tables: Tables) => [
  rowTerms('Trait', tables.traits.rows, { own }),
  rowTerms('Species', tables.species.rows, { own }),
  rowTerms('Calling', tables.callings.rows, { meanings: CALLINGS, own: ({ applies }) => applies, forms }),
  rowTerms('Fate', tables.fates.rows, { meanings: FATES, own: ({ applies }) => applies, forms }),
  rowTerms('Rank', tables.ranks.rows, { meanings: RANKS }),
  RULES,
  LOST,
]);
