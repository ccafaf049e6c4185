import { isReasonId, reasonId, type Texts } from '@/lib/ledger/file';
import type { Character } from '@/lib/engine/character/character';
import type { Seat } from '../../access/seats';
import type { StoredCharacter } from './stored-character';

// Whoever sees a character sees its name and the texts on its sheet. Notes and reasons are private.

/** The notes of whoever plays the character now. */
export const NOTES = 'notes';

/** Where a member's notes are kept while someone else plays the character. */
export const earlierNotesId = (authorId: string): string => `${NOTES}/${authorId}`;

/** Stands for the author of notes that were handed over before Muster recorded who wrote them. */
export const UNKNOWN_AUTHOR = 'unknown';

export const isEarlierNotesId = (id: string): boolean => id.startsWith(earlierNotesId(''));

export const isPrivate = (id: string): boolean => id === NOTES || isEarlierNotesId(id) || isReasonId(id);

export const only = (texts: Texts, keep: (id: string) => boolean): Texts =>
  Object.fromEntries(Object.entries(texts).filter(([id]) => keep(id)));

/** The reasons that passed between the GMs and other players of the character than its present one. */
function othersReasons({ entries, opening }: Character, ownerId: string): Set<string> {
  const last = entries.findLast((entry) => entry.kind === 'hand-over');
  const ids = new Set<string>();
  if (!last) return ids;
  let player = opening.by;
  for (const entry of entries.slice(opening.seq, last.seq)) {
    if (entry.kind === 'hand-over') player = entry.to;
    if (player !== ownerId && entry.by !== ownerId) ids.add(reasonId(entry.seq));
  }
  return ids;
}

/** The one rule for which of a character's texts reach a member who may see it: in views, files and exports. */
export function readableTexts(
  { id: viewer, role }: Pick<Seat, 'id' | 'role'>,
  { character, texts, ownerId }: Pick<StoredCharacter, 'character' | 'texts' | 'ownerId'>,
): Texts {
  if (role === 'gm') return texts;
  if (viewer !== ownerId) return only(texts, (id) => !isPrivate(id) || id === earlierNotesId(viewer));
  const withheld = othersReasons(character, ownerId);
  return only(texts, (id) => !isEarlierNotesId(id) && !withheld.has(id));
}

export interface EarlierNotes {
  /** A member, or null if it is not known who wrote them. */
  authorId: string | null;
  text: string;
}

export const earlierNotesIn = (texts: Texts): EarlierNotes[] =>
  Object.entries(only(texts, isEarlierNotesId)).map(([id, text]) => {
    const author = id.slice(earlierNotesId('').length);
    return { authorId: author === UNKNOWN_AUTHOR ? null : author, text };
  });
