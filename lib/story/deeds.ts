import { capitalised, sentence } from '@/lib/words';
import { openingVerb, PRESENT, type Verb } from './verbs';

/** A told sentence that lacks its subject, cut where the subject goes: "At 18," and "joined the fleet." */
export interface Deed extends Verb {
  lead: string;
  predicate: string;
}

const LEAD =
  /^(?:After|Along|As|At|Before|By|During|Even|For|From|In|Later|Next|On|Once|Over|To|When|While|With)\b[^,]*, /;

/** Ends and capitalises whatever a GM has typed. */
export const tidied = (text: string): string => capitalised(sentence(text.trim()));

export function deedOf(told: string): Deed | undefined {
  const lead = LEAD.exec(told)?.[0] ?? '';
  const rest = told.slice(lead.length);
  const verb = openingVerb(rest);
  if (!verb) return undefined;
  const predicate = rest.charAt(0).toLowerCase() + rest.slice(1);
  return { ...verb, lead, predicate: verb.passive ? `was ${predicate}` : predicate };
}

/** A verb of the deed's own subject: its first, or one after "and", "but" or "then" that no other subject comes before. */
const OWN_VERBS =
  /(^(?:\w+ly |also |always |never |still )?|, (?:and|but|then) | and (?<!\b(?:who|that|which)\b.*))(\w+)/g;

/** For "they" and "you": "were shot, and still remember it". */
export const inPlural = (predicate: string): string =>
  predicate.replace(OWN_VERBS, (whole, before: string, verb: string) => {
    // After a bare "and", a word in -s may as well be a noun: "hopes and fears".
    const plural = verb === 'was' ? 'were' : (before !== ' and ' || verb.length < 4) && PRESENT.get(verb);
    return plural ? before + plural : whole;
  });

const LONGEST_PAIR = 100;
/** A pair this short needs no comma. */
const LONGEST_BRIEF_PAIR = 60;

/** Both in one sentence, if each is a single clause and they do not jar. `inOrder` says that one followed the other. */
export function joined(first: Deed, second: Deed, inOrder = false): Deed | undefined {
  const [a, b] = [first.predicate.slice(0, -1), second.predicate];
  const jars =
    first.lead + second.lead !== '' ||
    first.tense !== second.tense ||
    a.split(' ', 1)[0] === b.split(' ', 1)[0] ||
    a.length + b.length > LONGEST_PAIR ||
    /[,.:;!?]| and /.test(a) ||
    /[.:;!?].| and | but /.test(b) ||
    !first.predicate.endsWith('.');
  if (jars) return undefined;
  const brief = a.length + b.length <= LONGEST_BRIEF_PAIR && !/ (?:that|wh\w+) /.test(a);
  const then = inOrder && first.tense === 'past' && !second.afterAdverb;
  return { ...first, predicate: `${a}${brief ? ' and' : then ? ', then' : ', and'} ${b}` };
}
