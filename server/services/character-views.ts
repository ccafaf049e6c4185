import { adjustableIn } from '@/lib/engine/adjust';
import type { Figure } from '@/lib/engine/figures';
import { previewOf } from '@/lib/engine/prompts';
import { replay } from '@/lib/engine/replay';
import type { Character } from '@/lib/engine/review/character';
import { toFile } from '@/lib/engine/review/perform';
import type { Adjustable } from '@/lib/engine/system';
import { dossierOf, type Dossier } from '@/lib/engine/view';
import { explain, type Explanation } from '@/lib/engine/view/explain';
import type { Answer } from '@/lib/ledger/entries';
import type { CharacterFile, Texts } from '@/lib/ledger/file';
import type { Db, Queries } from '../db/transact';
import { isPrivy, type Seat } from './access';
import { checkStored, loadCharacter } from './ledgers';
import { playTotals } from './play/totals';

// Everything that a client learns of a character is put together here, field by field. No query selects the key.

export interface CharacterView extends Dossier {
  id: string;
  campaignId: string;
  ownerId: string;
  /** "hidden" or "shown", for an NPC. */
  npc: string | null;
  name: string;
  pronouns: string;
  notes: string;
  /** The hash of its portrait, if it has one. */
  picture?: string;
  /** Those of its `write` steps, by field. */
  texts: Texts;
}

interface Stored {
  character: Character;
  texts: Texts;
  campaignId: string;
  ownerId: string;
  npc: string | null;
  picture?: string;
}

export async function readCharacter(db: Queries, id: string): Promise<Stored> {
  const { ledger, picture, ...placed } = await db.character.findUniqueOrThrow({
    where: { id },
    select: {
      campaignId: true,
      ownerId: true,
      npc: true,
      picture: { select: { hash: true } },
      ledger: { select: { id: true, length: true, head: true, texts: true } },
    },
  });
  const texts = Object.fromEntries(ledger.texts.map((text) => [text.id, text.value]));
  return { character: await loadCharacter(db, ledger), texts, ...placed, picture: picture?.hash };
}

const only = (texts: Texts, keep: (id: string) => boolean): Texts =>
  Object.fromEntries(Object.entries(texts).filter(([id]) => keep(id)));

const isPrivate = (id: string): boolean => id === 'notes' || id.startsWith('reason/');

export async function viewCharacter(
  db: Db,
  seat: Pick<Seat, 'id' | 'role'>,
  id: string,
): Promise<CharacterView> {
  const { character, campaignId, ownerId, npc, picture, ...stored } = await readCharacter(db, id);
  const texts = only(stored.texts, (textId) => isPrivy(seat, ownerId) || !isPrivate(textId));
  const inPlay = character.status === 'approved' || character.status === 'retired';
  return {
    id,
    campaignId,
    ownerId,
    npc,
    name: texts.name ?? '',
    pronouns: texts.pronouns ?? '',
    notes: texts.notes ?? '',
    picture,
    texts: only(texts, (textId) => textId !== 'name' && textId !== 'pronouns' && !isPrivate(textId)),
    ...dossierOf(character, texts, inPlay ? await playTotals(db, id) : {}),
  };
}

/** A reader is shown what the database holds now, which a command does not stop to check. */
export async function reread(db: Db, id: string): Promise<void> {
  await checkStored(
    db,
    await db.ledger.findUniqueOrThrow({ where: { id }, select: { id: true, length: true, head: true } }),
  );
}

export async function viewStored(db: Db, seat: Seat, id: string): Promise<CharacterView> {
  await reread(db, id);
  return viewCharacter(db, seat, id);
}

export async function characterFile(db: Db, id: string): Promise<CharacterFile> {
  await reread(db, id);
  const { character, texts } = await readCharacter(db, id);
  return toFile(character, texts);
}

/** What an answer to the current step would lead to. Nothing, for a step that the character has left. */
export async function previewAnswer(db: Db, id: string, step: string, value: Answer): Promise<Figure[]> {
  const { prompt } = replay((await readCharacter(db, id)).character.standing);
  return prompt?.step === step && prompt.kind !== 'roll' ? previewOf(prompt, value) : [];
}

export const explainValues = async (db: Db, id: string, ids: readonly string[]): Promise<Explanation> =>
  explain((await readCharacter(db, id)).character, ids);

/** The numbers that a GM may set, each with what it is now. */
export async function listAdjustable(db: Db, id: string): Promise<(Adjustable & { value?: number })[]> {
  const { standing } = (await readCharacter(db, id)).character;
  const { life, prompt } = replay(standing);
  return (prompt ? [] : adjustableIn(standing.game, life)).map((offer) => {
    const value = life.values[offer.id];
    return { ...offer, value: typeof value === 'number' ? value : undefined };
  });
}
