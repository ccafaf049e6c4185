import type { Operation, TRPCLink } from '@trpc/client';
import { observable } from '@trpc/server/observable';
import type { AppRouter } from '@/server/features';
import type { CharacterView } from '@/server/features/character/character-views';
import type { Outcome } from '@/server/features/character/commands';

/** The character as the page has it, if it does. */
export type HeldCharacter = (characterId?: string) => CharacterView | undefined;

const takesBookmark = ({ type, path }: Operation): boolean =>
  path === 'character.get' || (type === 'mutation' && /^(character|review)\./.test(path));

/** The replies that hold a character: `character.get`'s, and a command's. */
const characterIn = (reply: unknown): CharacterView | undefined =>
  [reply as CharacterView | null, (reply as Outcome | null)?.character].find((view) => view?.bookmark) ??
  undefined;

/**
 * A life's log and ledger are most of every reply about it. This tells the server how much of them the browser
 * has, and puts that part back, so that pages always see a whole character.
 */
export function abridgedLink(held: HeldCharacter): TRPCLink<AppRouter> {
  return () =>
    ({ op, next }) =>
      observable((observer) => {
        const input = op.input as { characterId?: string } | undefined;
        const past = takesBookmark(op) && held(input?.characterId);
        return next(past ? { ...op, input: { ...input, bookmark: past.bookmark } } : op).subscribe({
          ...observer,
          next(envelope) {
            const view = characterIn(envelope.result.data);
            if (past && view?.abridged) {
              view.log = [...past.log, ...view.log];
              view.ledger = [...past.ledger, ...view.ledger];
              delete view.abridged;
            }
            observer.next(envelope);
          },
        });
      });
}
