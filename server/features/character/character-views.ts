import { LRUCache } from 'lru-cache';
import { adjustableIn } from '@/lib/engine/adjust';
import type { Figure } from '@/lib/engine/figures';
import type { Term } from '@/lib/engine/glossary';
import { replayOf, type Character } from '@/lib/engine/character/character';
import { writeFile } from '@/lib/engine/character/perform';
import type { SheetContext } from '@/lib/engine/sheet';
import type { Adjustable } from '@/lib/engine/system';
import { answerPreview, characterDetails, type CharacterDetails } from '@/lib/views/character';
import type { Attempts } from '@/lib/views/attempts';
import { explain, type Explanation } from '@/lib/views/explain';
import { eventsViewOf, type EventsView } from '@/lib/views/events';
import { placeOf, type Place } from '@/lib/views/place';
import { glossaryFor } from '@/lib/views/glossary';
import type { Answer } from '@/lib/ledger/entries';
import type { CharacterFile, Texts } from '@/lib/ledger/file';
import type { Db } from '../../db/transact';
import { inTimeSlice, withPauses } from '../../pauses';
import type { Seat } from '../../access/seats';
import { attemptsOf } from './attempts/counts';
import { abridge, type Bookmarked } from './bookmarks';
import { conditionInFile } from './condition-in-file';
import { connectionsViewOf, type ConnectionsView } from './connection-views';
import { earlierNotesIn, isPrivate, only, readableTexts, type EarlierNotes } from './private-texts';
import { readCharacter, sheetContextOf, type StoredCharacter } from './stored-character';
import { accepted } from './stored-connections';

// Everything that a client learns of a character is put together here, field by field.

export interface CharacterView extends CharacterDetails, Bookmarked {
  id: string;
  campaignId: string;
  ownerId: string;
  /** "hidden" or "shown", for an NPC. */
  npc: string | null;
  name: string;
  pronouns: string;
  /** Those of its present player. */
  notes: string;
  earlierNotes?: EarlierNotes[];
  /** The hash of its portrait, if it has one. */
  portraitHash?: string;
  /** Those of its `write` steps by field, and the player's own lines and names. */
  texts: Texts;
  connections?: ConnectionsView;
  /** For a campaign that holds its players together. A practice character has none. */
  place?: Place;
}

/** A command's reply is followed at once by every open page's request for the same character. */
const detailsCache = new LRUCache<Character, { sheetContext: string; details: CharacterDetails }>({
  max: 50,
});

function cachedDetails(character: Character, context: SheetContext): CharacterDetails {
  const sheetContext = JSON.stringify(context);
  const known = detailsCache.get(character);
  if (known?.sheetContext === sheetContext) return known.details;
  const details = characterDetails(
    character,
    context.texts,
    context.play,
    context.connections,
    context.names,
  );
  detailsCache.set(character, { sheetContext, details });
  return details;
}

/** Who is looking, and how much of the character they have already. */
interface Reader {
  seat: Seat;
  bookmark?: string;
}

export function viewOf({ seat, bookmark }: Reader, stored: StoredCharacter): CharacterView {
  const { id, character, campaignId, ownerId, npc, portrait } = stored;
  const texts = readableTexts(seat, stored);
  const view = {
    id,
    campaignId,
    ownerId,
    npc,
    name: texts.name ?? '',
    pronouns: texts.pronouns ?? '',
    notes: texts.notes ?? '',
    earlierNotes: earlierNotesIn(texts),
    portraitHash: portrait,
    texts: only(texts, (textId) => textId !== 'name' && textId !== 'pronouns' && !isPrivate(textId)),
    place: placeOf(character),
    connections: connectionsViewOf(seat, stored),
    ...cachedDetails(character, sheetContextOf(stored, texts)),
  };
  return abridge(view, bookmark);
}

export async function viewCharacter(db: Db, reader: Reader, id: string): Promise<CharacterView> {
  const stored = await readCharacter(db, id, { check: true });
  return inTimeSlice(() => viewOf(reader, stored));
}

export async function characterFile(
  db: Db,
  seat: Pick<Seat, 'id' | 'role'>,
  id: string,
): Promise<CharacterFile & { attempts?: Attempts }> {
  const stored = await readCharacter(db, id, { check: true });
  const file = await withPauses(writeFile(stored.character, readableTexts(seat, stored)));
  const connections = accepted(stored.connections);
  const condition = await conditionInFile(db, stored);
  const portrait = stored.portrait && (await db.portrait.findUnique({ where: { characterId: id } }))?.jpeg;
  return {
    ...file,
    ...(connections.length > 0 && { connections }),
    ...(portrait && { portrait }),
    ...(condition && { condition }),
    attempts: await attemptsOf(db, id),
  };
}

export const previewAnswer = async (db: Db, id: string, step: string, value: Answer): Promise<Figure[]> =>
  answerPreview((await readCharacter(db, id)).character, step, value);

export const listEvents = async (db: Db, id: string): Promise<EventsView> =>
  eventsViewOf((await readCharacter(db, id)).character);

export const characterGlossary = async (db: Db, id: string): Promise<Term[]> =>
  glossaryFor((await readCharacter(db, id)).character.standing.game);

export const explainValues = async (db: Db, id: string, ids: readonly string[]): Promise<Explanation> =>
  explain((await readCharacter(db, id)).character, ids);

/** The numbers that a GM may set, each with what it is now. */
export async function listAdjustable(db: Db, id: string): Promise<(Adjustable & { value?: number })[]> {
  const { character } = await readCharacter(db, id);
  const { life, prompt } = replayOf(character);
  return (prompt ? [] : adjustableIn(character.standing.game, life)).map((offer) => {
    const value = life.values[offer.id];
    return { ...offer, value: typeof value === 'number' ? value : undefined };
  });
}
