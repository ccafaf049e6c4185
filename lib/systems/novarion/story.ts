import { inTurn, phrases } from '@/lib/kit';
import { lowered, withArticle } from '@/lib/words';

// The words of the life story. Each phrase is for the row of that name.

export const birthplace = phrases(
  {
    'Imperial Verrane': 'on one of the nine worlds of Imperial Verrane',
    'Tessaly Incorporated': 'on the metered air of Tessaly Incorporated',
    Freemoor: 'among the lashed hulls of Freemoor',
    'Holy Ashkel': 'in the long night of Holy Ashkel',
    'Kestrel Reach': 'on a homestead in the Kestrel Reach',
  },
  (name) => `in ${name}`,
);

export const strength = phrases({
  Strength: 'sheer strength',
  Dexterity: 'quick hands',
  Constitution: 'an iron constitution',
  Intelligence: 'a sharp mind',
  Wisdom: 'good sense',
  Charisma: 'charm',
});

export const origin = phrases(
  {
    Android: 'an android',
    'VI Worker Bot': 'a worker bot with a mind of its own',
    'VI Vehicle Bot': 'a vehicle with a mind of its own',
    Anvilborn: 'one of the Anvilborn',
    'Lantern-eyed': 'one of the Lantern-eyed',
  },
  withArticle,
);

export const talent = phrases(
  {
    Armsman: 'fighting with blades',
    Assassin: 'killing quietly',
    'Close Combatant': 'fighting at close quarters',
    Gunslinger: 'gunplay',
    'Savage Fray': 'fighting a crowd',
    'Shocking Assault': 'hitting hard',
    Sniper: 'making the long shot',
    'Unarmed Combatant': 'fighting bare-handed',
    Alert: 'seeing trouble coming',
    'Apex Predator': 'hunting dangerous beasts',
    'Die Hard': 'staying alive',
    Ironhide: 'shrugging off blows',
    'Star Captain': 'commanding a ship',
    Authority: 'giving orders',
    Connected: 'knowing the right people',
    Dealmaker: 'striking a bargain',
    Diplomat: 'smoothing things over',
    Hacker: 'breaking into computers',
    Healer: 'tending the wounded',
    Henchkeeper: 'inspiring loyalty',
    Starfarer: 'finding a way between the stars',
    Tinker: 'tinkering with machines',
    Wanderer: 'getting by in strange places',
    'Psychic Training': 'psychic discipline',
    'Wild Psychic Talent': 'one wild psychic trick',
    'Unique Gift': 'something that nobody else could do',
  },
  (name) => `what is known as ${name}`,
);

export const craft = phrases(
  {
    Punch: 'brawling',
    Shoot: 'shooting',
    Stab: 'swordplay',
    Administer: 'paperwork',
    Connect: 'making useful friends',
    Exert: 'athletics',
    Fix: 'mending machines',
    Heal: 'medicine',
    Know: 'scholarship',
    Lead: 'leading people',
    Notice: 'observation',
    Perform: 'performing',
    Pilot: 'piloting',
    Program: 'programming',
    Sneak: 'moving unseen',
    Survive: 'living off the land',
    Talk: 'persuasion',
    Trade: 'haggling',
    Work: 'a handy trade',
    Sunblade: 'wielding a sacred weapon',
  },
  lowered,
);

/** Whom a package of gear is for. */
export const bearer = phrases({ Blade: 'a blade for hire' }, (name) => withArticle(lowered(name)));

/** A career or a school. */
export const walkOfLife = phrases({
  'Line Infantry': 'the Line Infantry',
  'Fleet Service': 'the fleet',
  'Far Trading': 'far trading',
  'Corporate Service': 'corporate service',
  'Public Office': 'politics',
  'Organised Crime': 'organised crime',
  Piracy: 'piracy',
  'Pretech Research': 'pretech research',
  'Field Medicine': 'field medicine',
  'Deep Survey': 'the Deep Survey',
  'Psychic Service': 'the Psychic Service',
  'Dawn Vigil': 'the Dawn Vigil',
  'Circuit Law': 'circuit law',
  Drifting: 'the drifters',
  'Dock Work': 'dock work',
  College: 'college',
  'Military Academy': 'the Military Academy',
});

export const commissioning = phrases(
  {
    Appointment: 'Was called upstairs',
    Oath: 'Took the oath',
    Mutiny: 'Led a mutiny',
    Doctorate: 'Earned a doctorate',
    Accolade: 'Received the accolade',
    Acclaim: 'Won the acclaim of the camps',
  },
  (name) => `Won ${withArticle(lowered(name))}`,
);

/** One try at getting into a career or a school. */
export interface Application {
  name: string;
  term: number;
  attempt: number;
  age: number;
}

const when = ({ term, age }: Application): string =>
  inTurn(term, `At ${age}`, 'Next', `At the age of ${age}`, 'After that');

export function turnedAway(application: Application): string {
  const place = walkOfLife(application.name);
  if (application.attempt === 1)
    return `${when(application)}, tried to get into ${place}, but was turned away.`;
  return inTurn(
    application.attempt - 1,
    `Had no better luck with ${place}.`,
    `Was shut out of ${place} too.`,
  );
}

/** A school gives no rank. */
export function accepted(application: Application, rank?: string): string {
  const place = walkOfLife(application.name);
  const verb = rank ? (/^the /i.test(place) ? 'joined' : 'went into') : 'went to';
  const lead = application.attempt === 1 ? when(application) : 'In the end';
  return `${lead}, ${verb} ${place}${rank ? ` as ${withArticle(rank)}` : ''}.`;
}

export const stayedOn = (name: string, term: number, age: number): string =>
  inTurn(
    term - 1,
    `Stayed with ${walkOfLife(name)}.`,
    `At ${age}, saw no reason to leave.`,
    `Was not yet done with ${walkOfLife(name)}.`,
    `Even at ${age}, chose to carry on.`,
  );

export const promoted = (term: number, rank: string): string =>
  inTurn(term, `Rose to ${rank}.`, `Was promoted to ${rank}.`, `Made ${rank}.`);

export const passedOver = (term: number): string =>
  inTurn(
    term,
    'Was passed over for promotion.',
    'Waited in vain for a promotion.',
    'Watched others move up.',
  );

export const learned = (term: number, skill: string, isNew: boolean): string =>
  isNew
    ? inTurn(term, `Picked up the basics of ${craft(skill)}.`, `Got a first taste of ${craft(skill)}.`)
    : inTurn(term, `Became good at ${craft(skill)}.`, `Grew better at ${craft(skill)}.`);

export const trouble = (term: number): string =>
  inTurn(term, 'Then something went wrong.', 'Then the luck ran out.', 'But trouble was on its way.');

export const aged = (term: number): string =>
  inTurn(term, 'Age took its toll.', 'The years left their mark.', 'Time was no kinder than before.');
