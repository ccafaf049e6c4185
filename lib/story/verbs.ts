// Enough English to tell a deed, such as "Held a bridge.", from a sentence with its own subject, such as "The cargo
// hatched." A GM writes these too, so whatever is not recognised is left as it was written.

const setOf = (words: string): ReadonlySet<string> => new Set(words.trim().split(/\s+/));

/** Past tenses that their ending does not give away, and a few that are seldom anything else. */
const PAST = setOf(`
  agreed ate awoke beat became began bent bet bit bled blew bore bought broke brought built burnt came caught chose clung
  could crept cut dealt did drank dreamt drew drove dug fed fell felt fled flew forgave forgot fought found freed froze
  gave got grew had heard held hid hit hung hurt kept knelt knew laid lay learned learnt led left lent let lit lost made meant
  met outran overcame overheard paid put quit ran read rebuilt redrew refought rewrote rode rose said sang sank sat saw
  sent set shook shot shut slept slew slid sold sought spent spoke spun stole stood struck stuck studied swam swore taught
  thought threw told took tore understood underspent underwent was went wept withdrew woke won wore would wrote
`);

/** Words in -ed that open a sentence as nouns or adjectives. */
const NOT_VERBS = setOf(
  'beloved crooked hatred hundred jagged kindred naked ragged rugged sacred wicked wretched',
);

/** The present tense, for "she" and then for "they". */
export const PRESENT: ReadonlyMap<string, string> = new Map([
  ['is', 'are'],
  ['has', 'have'],
  ['does', 'do'],
  ['goes', 'go'],
  ['carries', 'carry'],
  ['finishes', 'finish'],
  ['can', 'can'],
  ['cannot', 'cannot'],
  ...[
    ...setOf(`depend fear feel fight follow hate hear hold keep know live need owe own remember see sense speak
      tire trust want wear`),
  ].map((verb) => [`${verb}s`, verb] as const),
]);

/** With no object after one of these, it was done to the person: "Wounded in action." */
const SUFFERED = setOf(`
  abandoned abducted accused ambushed arrested attacked banished beaten betrayed bitten blamed born captured caught
  chosen convicted court-martialed court-martialled decorated demoted discharged disgraced dismissed drafted driven
  elected exiled expelled fired forced framed hired hit hurt imprisoned infected injured jailed kidnapped maimed marooned
  orphaned poisoned posted promoted raised recruited rescued robbed scarred sent sentenced shot stabbed stranded taken
  thrown transferred trapped traumatised traumatized wounded
`);

const ADVERBS = setOf('almost also always even later never often once soon still then');
const HELPERS = setOf('are had has have is was were');
const ARTICLES = setOf('a an another each every her his no one some the their two');
const PREPOSITIONS = setOf(`
  aboard after against and as at by during for from in into of off on out over through to under up while with without
`);

const isPast = (word: string): boolean =>
  PAST.has(word) || (/^[a-z-]{2,}[^e]ed$|^(?:di|li|ti|su|us|ow|ag)ed$/.test(word) && !NOT_VERBS.has(word));

const isAdverb = (word: string): boolean => ADVERBS.has(word) || /^[a-z]{3,}ly$/.test(word);

export interface Verb {
  tense: 'past' | 'present';
  /** It needs "was" before it. */
  passive: boolean;
  afterAdverb: boolean;
}

/** The verb that the words open with, if they lack only a subject. */
export function openingVerb(text: string): Verb | undefined {
  const words: string[] = text.toLowerCase().match(/[\p{L}\d’'-]+|[,.;:!?]/gu) ?? [];
  if (words.includes('you') || words.includes('your') || !/^\p{L}/u.test(text)) return undefined;
  const afterAdverb = isAdverb(words[0] ?? '');
  const [verb = '', second = '.', third = ''] = words.slice(afterAdverb ? 1 : 0);
  const noObject = PREPOSITIONS.has(second) || !/^[\p{L}\d]/u.test(second);
  const passive =
    verb === 'born' ||
    (SUFFERED.has(verb) && noObject) ||
    (verb.endsWith('ed') && second === 'by' && ARTICLES.has(third)) ||
    (verb === 'left' && third === 'dead');
  if (passive) return { tense: 'past', passive, afterAdverb };

  // The true verb may come later: "Lives were lost", "Armed men took the ship".
  const bare = !noObject && !ARTICLES.has(second) && !/^(?:wh|how$|that$|it$)/.test(second);
  if (!HELPERS.has(verb) && (HELPERS.has(second) || (bare && isPast(third)))) return undefined;
  // Two words alone may be a label: "Forced landing."
  if (bare && !afterAdverb && !PAST.has(verb) && verb.endsWith('ed') && /^\.?$/.test(third)) return undefined;
  if (PRESENT.has(verb)) return { tense: 'present', passive, afterAdverb };
  return isPast(verb) ? { tense: 'past', passive, afterAdverb } : undefined;
}
