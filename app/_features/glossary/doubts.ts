import type { Doubt } from '@/lib/engine/glossary';

/** What is said of one sentence, and of a list of them, that may not be the book's meaning. */
export const DOUBTS: Record<Doubt, { one: string; many: string }> = {
  guess: {
    one: 'The book’s own meaning is not known to Muster: this is a best guess.',
    many: 'The book’s own meanings are not known to Muster: these descriptions are best guesses.',
  },
  unchecked: {
    one: 'This has not been checked against the book.',
    many: 'These descriptions have not been checked against the book.',
  },
};
