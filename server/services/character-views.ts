import type { Figure } from '@/lib/engine/figures';
import { previewOf } from '@/lib/engine/prompts';
import { replay } from '@/lib/engine/replay';
import type { Character, Status } from '@/lib/engine/review/character';
import { toFile } from '@/lib/engine/review/perform';
import { dossierOf, type Dossier } from '@/lib/engine/view';
import type { Answer } from '@/lib/ledger/entries';
import type { CharacterFile, Texts } from '@/lib/ledger/file';
import type { Db } from '../db/transact';
import { ownerFilter, type Seat } from './access';
import { loadCharacter } from './ledgers';

// Everything that a client learns of a character is put together here, field by field. No query selects the key.

export interface CharacterView extends Dossier {
  id: string;
  campaignId: string;
  ownerId: string;
  name: string;
  notes: string;
}

export interface CharacterSummary {
  id: string;
  ownerId: string;
  name: string;
  attempt: number;
  status: Status;
  headline: string;
  chapter: string | null;
  waitingRolls: number;
}

export interface CharacterPage {
  items: CharacterSummary[];
  nextCursor?: string;
}

const PAGE_SIZE = 50;

async function read(
  db: Db,
  id: string,
): Promise<{ character: Character; texts: Texts; campaignId: string; ownerId: string }> {
  const { ledger, campaignId, ownerId } = await db.character.findUniqueOrThrow({
    where: { id },
    select: {
      campaignId: true,
      ownerId: true,
      ledger: { select: { id: true, length: true, head: true, texts: true } },
    },
  });
  const texts = Object.fromEntries(ledger.texts.map((text) => [text.id, text.value]));
  return { character: await loadCharacter(db, ledger), texts, campaignId, ownerId };
}

export async function viewCharacter(db: Db, id: string): Promise<CharacterView> {
  const { character, texts, campaignId, ownerId } = await read(db, id);
  return {
    id,
    campaignId,
    ownerId,
    name: texts.name ?? '',
    notes: texts.notes ?? '',
    ...dossierOf(character, texts),
  };
}

export async function characterFile(db: Db, id: string): Promise<CharacterFile> {
  const { character, texts } = await read(db, id);
  return toFile(character, texts);
}

/** What an answer to the current step would lead to. Nothing, for a step that the character has left. */
export async function previewAnswer(db: Db, id: string, step: string, value: Answer): Promise<Figure[]> {
  const { prompt } = replay((await read(db, id)).character.standing);
  return prompt?.step === step && prompt.kind !== 'roll' ? previewOf(prompt, value) : [];
}

/** The characters that a member may see, the latest to change first. */
export async function listCharacters(db: Db, seat: Seat, cursor?: string): Promise<CharacterPage> {
  const rows = await db.character.findMany({
    where: { campaignId: seat.campaignId, ...ownerFilter(seat) },
    orderBy: [{ updatedAt: 'desc' }, { id: 'desc' }],
    cursor: cursor === undefined ? undefined : { id: cursor },
    take: PAGE_SIZE + 1,
    include: { ledger: { select: { texts: { where: { id: 'name' } } } } },
  });
  const items = rows
    .slice(0, PAGE_SIZE)
    .map(({ id, ownerId, attempt, headline, chapter, waitingRolls, ...row }) => {
      const name = row.ledger.texts[0]?.value ?? '';
      return { id, ownerId, name, attempt, status: row.status as Status, headline, chapter, waitingRolls };
    });
  return { items, nextCursor: rows[PAGE_SIZE]?.id };
}
