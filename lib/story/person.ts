/** Whose story it is. Both are the player's own text, and may be empty. */
export interface Person {
  name: string;
  pronouns: string;
}

/** For its own player, a character is "you" until it has a name. */
export const orYou = (person: Person): Person =>
  person.name.trim() ? person : { name: '', pronouns: 'you' };

/** Something to open a sentence with. */
export interface Noun {
  word: string;
  plural: boolean;
}

const NO_PRONOUN = ['all', 'any', 'ask', 'n', 'name', 'no', 'none'];

/** The first of "she/her" or "xe/xem". It is "they" where the text names none. */
function pronounIn(pronouns: string): Noun {
  const text = pronouns.trim().toLowerCase();
  const [, first = 'they'] = /^(s?he|it|you)\b/.exec(text) ?? /^([a-z]{1,5}) ?\//.exec(text) ?? [];
  const word = NO_PRONOUN.includes(first)
    ? 'they'
    : ({ her: 'she', him: 'he', them: 'they' }[first] ?? first);
  return { word, plural: word === 'they' || word === 'you' };
}

const TITLE =
  /^(?:a|an|the|big|little|old|young|baron|brother|captain|commander|count|dame|doc|doctor|dr|father|king|lady|lord|major|miss|mother|mr|mrs|ms|prince|princess|queen|saint|sergeant|sir|sister|unit)$/i;

/** "Mira" of "Mira Kalenko", but the whole of "Captain Vex" and of "Unit 7". */
function shortName(name: string): string {
  const [first = '', ...rest] = name.split(/\s+/);
  const stands = /^\p{L}[\p{L}\p{M}’'-]+$/u.test(first) && !TITLE.test(first) && !/\d/.test(rest.join(''));
  return stands ? first : name;
}

export interface Nouns {
  /** For the story's first sentence. */
  full: Noun;
  short: Noun;
  pronoun: Noun;
}

export function nounsFor(person: Person): Nouns {
  const [name, pronoun] = [person.name.trim(), pronounIn(person.pronouns)];
  const one = (word: string): Noun => ({ word, plural: false });
  if (name) return { full: one(name), short: one(shortName(name)), pronoun };
  return { full: pronoun.word === 'you' ? pronoun : one('this recruit'), short: pronoun, pronoun };
}
