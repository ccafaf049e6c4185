import { termFinder, termsOf, type Term } from '@/lib/engine/glossary';
import { offersOf, withOffers, type Question } from '@/lib/engine/prompts';
import type { Offer } from '@/lib/engine/prompts/common';
import type { Game } from '@/lib/engine/system';
import type { SheetView } from './sheet';

const keyOf = ({ kind, id, name }: Term): string => `${kind}/${id ?? name}`;

const builtInTerms = ({ system }: Game): Term[] => system.glossary?.(system.pack.tables) ?? [];

/** A game's words as its pack names them. A row that the GM has renamed says what it was. */
export function glossaryFor(game: Game): Term[] {
  const names = new Map(builtInTerms(game).map((term) => [keyOf(term), term.name]));
  return (game.system.glossary?.(game.rules.pack.tables) ?? []).map((term) => {
    const was = names.get(keyOf(term));
    return was && was !== term.name ? { ...term, was } : term;
  });
}

/** For a reader outside the campaign: the built-in words, and of the GM's only the names that the sheet shows. */
export function publicGlossary(game: Game, { sheet, story }: Pick<SheetView, 'sheet' | 'story'>): Term[] {
  // All the words of a GM's own game are the GM's.
  const open = game.system.describedBy ? [] : builtInTerms(game);
  const terms = new Map(open.map((term) => [keyOf(term), term]));
  for (const term of termsOf(termFinder(glossaryFor(game))(JSON.stringify([sheet, story])))) {
    const { name, kind, was } = term;
    terms.set(keyOf(term), { ...terms.get(keyOf(term)), name, kind, was });
  }
  return [...terms.values()];
}

/** An offer's id holds its row's, perhaps with more: `skill.pilot`, `scout/navigator`. */
const termsNamedBy = ({ id, label }: Offer, terms: readonly Term[]): Term[] => {
  const parts = id.split(/[./]/);
  return terms.filter((term) => term.id && parts.includes(term.id) && label.includes(term.name));
};

/**
 * Gives each offer that is a row of the pack its sentence. One name may be in several tables, as Military is a family
 * and a job, so the kind that most of the offers share is the one meant.
 */
export function withMeanings(question: Question, { system, rules }: Game): Question {
  const terms = system.glossary?.(rules.pack.tables) ?? [];
  const named = new Map(offersOf(question).map((offer) => [offer.id, termsNamedBy(offer, terms)]));
  const votes = new Map<string, number>();
  for (const { kind } of [...named.values()].flat()) votes.set(kind, (votes.get(kind) ?? 0) + 1);
  const votesFor = ({ kind }: Term): number => votes.get(kind) ?? 0;
  return withOffers(question, (offer) => {
    const [{ meaning, doubt } = {}] =
      named.get(offer.id)?.toSorted((a, b) => votesFor(b) - votesFor(a)) ?? [];
    return meaning && !offer.detail?.includes(meaning) ? { meaning, doubt } : {};
  });
}
