import type { Playable } from '@/lib/engine/character/command';
import type { SheetContext } from '@/lib/engine/sheet';
import { notFound } from '../../access/seats';
import { readCharacterRow } from '../../db/characters';
import type { Db } from '../../db/transact';
import { dropIfAltered, loadCharacter } from './character-cache';
import { namesIn, playTotals } from './play-totals';
import { accepted, readConnections, type StoredConnection } from './stored-connections';

/** A character as the server holds it. Clients get a `CharacterView`. */
export interface StoredCharacter extends Playable {
  id: string;
  campaignId: string;
  ownerId: string;
  npc: string | null;
  /** The hash of its portrait. */
  portrait?: string;
  /** What moves in play have changed. Show `totalsInPlay` instead. */
  playTotals: SheetContext['play'];
  names: SheetContext['names'];
  connections: readonly StoredConnection[];
  /** The head in the ledger's row, which was the last entry's hash unless someone has tampered with one. */
  headAsRead: string;
}

/** With `check`, cached entries are first compared with their rows, which a command does not stop to do. */
export async function readCharacter(db: Db, id: string, { check = false } = {}): Promise<StoredCharacter> {
  const row = await readCharacterRow(db, id);
  if (!row) throw notFound('character');
  if (check) await dropIfAltered(db, row);
  const { campaignId, ownerId, npc, texts, secretKey } = row;
  const totals = row.played ? await playTotals(db, id) : {};
  return {
    id,
    campaignId,
    ownerId,
    npc,
    texts,
    character: await loadCharacter(db, row),
    portrait: row.portrait ?? undefined,
    playTotals: totals,
    names: await namesIn(db, campaignId, Object.keys(totals)),
    connections: row.connections > 0 ? await readConnections(db, id) : [],
    headAsRead: row.head,
    secretKey: () => secretKey,
  };
}

/** A sheet shows what play has changed only while its approval is in force, or it waits to be accepted as it came. */
export const totalsInPlay = ({
  character: { status, unaccepted },
  playTotals,
}: StoredCharacter): SheetContext['play'] =>
  status === 'approved' || status === 'retired' || (status === 'submitted' && unaccepted) ? playTotals : {};

/** All that its sheet shows from outside the ledger. `texts` are those that the reader may see. */
export const sheetContextOf = (stored: StoredCharacter, texts: SheetContext['texts']): SheetContext => ({
  texts,
  play: totalsInPlay(stored),
  names: stored.names,
  connections: accepted(stored.connections),
});
