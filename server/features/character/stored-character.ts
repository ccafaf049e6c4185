import type { Character } from '@/lib/engine/character/character';
import type { Texts } from '@/lib/ledger/file';
import { sql } from '../../db/direct';
import type { Db } from '../../db/transact';
import { notFound } from '../../access/seats';
import { checkStored, loadCharacter, type Tip } from './ledgers';

export interface Stored {
  id: string;
  character: Character;
  texts: Texts;
  campaignId: string;
  ownerId: string;
  npc: string | null;
  picture?: string;
}

/** What a command needs besides, and nothing else may see. */
export interface Held {
  stored: Stored;
  /** As it is stored, which is the last entry's hash unless someone has tampered with one. */
  head: string;
  /** The key of the next roll. */
  secretKey: string;
}

export const textsOf = (rows: readonly { id: string; value: string }[]): Texts =>
  Object.fromEntries(rows.map(({ id, value }) => [id, value]));

/** A character's own columns, beside one of its texts if it has any. */
interface Row extends Pick<Stored, 'campaignId' | 'ownerId' | 'npc'>, Tip {
  secretKey: string;
  picture: string | null;
  textId: string | null;
  value: string;
}

/** With `check`, the ledger is as the database holds it now, which a command does not stop to check. */
export async function holdCharacter(db: Db, id: string, { check = false } = {}): Promise<Held> {
  const rows = await db.direct.rows<Row>(sql`
    SELECT c."id", c."campaignId", c."ownerId", c."npc", l."length", l."head", l."secretKey",
      p."hash" AS "picture", t."id" AS "textId", t."value"
    FROM "Character" c JOIN "Ledger" l ON l."id" = c."id"
      LEFT JOIN "Picture" p ON p."characterId" = c."id" LEFT JOIN "Text" t ON t."ledgerId" = c."id"
    WHERE c."id" = ${id}`);
  const [row] = rows;
  if (!row) throw notFound('character');
  if (check) await checkStored(db, row);
  const { campaignId, ownerId, npc, picture, head, secretKey } = row;
  const texts = textsOf(rows.flatMap(({ textId, value }) => (textId ? { id: textId, value } : [])));
  const character = await loadCharacter(db, row);
  return {
    stored: { id, campaignId, ownerId, npc, character, texts, picture: picture ?? undefined },
    head,
    secretKey,
  };
}

export const readCharacter = async (db: Db, id: string, options?: { check: boolean }): Promise<Stored> =>
  (await holdCharacter(db, id, options)).stored;
