/** Why a meaning may not be the book's: it goes by the name alone, or has not been checked against the book. */
export type Doubt = 'guess' | 'unchecked';

/** A word of a game, and what it means to someone who has not read the book. */
export interface Term {
  name: string;
  /** What sort of thing it is: "Skill". */
  kind: string;
  /** One plain sentence. A row that the GM has added may have none. */
  meaning?: string;
  doubt?: Doubt;
  /** The id of the row that it names. Terms of one kind have different ids. */
  id?: string;
  /** Other ways in which it is written: "foci", "AC". */
  forms?: readonly string[];
  /** The built-in name that the meaning was written for, if the GM has renamed the row. */
  was?: string;
}

/** Where some words stand in a text, and all that they may mean. */
export interface Mention {
  start: number;
  end: number;
  terms: Term[];
}

const escaped = (text: string): string => text.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&');

/** A single word with a capital matches only as it is written, so that the skill Know is not every "know". */
const isWritten = (form: string, text: string): boolean =>
  form === form.toLowerCase() || form.includes(' ') || text === form;

/** Returns a function that finds the terms in a text, as whole words, singular or plural. The longest wins. */
export function termFinder(terms: readonly Term[]): (text: string) => Mention[] {
  const index = new Map<string, { form: string; term: Term }[]>();
  for (const term of terms) {
    for (const form of [term.name, ...(term.forms ?? [])]) {
      const key = form.toLowerCase();
      index.set(key, [...(index.get(key) ?? []), { form, term }]);
    }
  }
  const forms = [...index.keys()].sort((a, b) => b.length - a.length).map(escaped);
  const pattern = new RegExp(`(?<![\\p{L}\\p{N}])(${forms.join('|')})s?(?!\\p{L})`, 'giu');
  return (text) =>
    [...text.matchAll(pattern)].flatMap(({ 0: whole, 1: word = '', index: start }) => {
      const found = (index.get(word.toLowerCase()) ?? []).filter(({ form }) => isWritten(form, word));
      const meant = [...new Set(found.map(({ term }) => term))];
      return meant.length > 0 ? { start, end: start + whole.length, terms: meant } : [];
    });
}

/** Each term once, in the order of its first mention. */
export const termsOf = (mentions: readonly Mention[]): Term[] => [
  ...new Set(mentions.flatMap(({ terms }) => terms)),
];
