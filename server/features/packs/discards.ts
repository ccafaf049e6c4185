import { packHash, packText, tableHash } from '@/lib/engine/hashes';
import type { Pack } from '@/lib/engine/pack';
import { transact } from '../../db/transact';
import { pauseForRequests } from '../../pauses';
import type { Runtime } from '../../runtime';
import type { Seat } from '../../access/seats';
import {
  retryOnDraftChange,
  conflict,
  editorsIn,
  readPacks,
  replaceDraft,
  type Editors,
  type Packs,
} from './drafts';
import { viewPacks, withTables } from './packs';
import { cachedPack } from '../rules/stored-packs';

/** Puts aside the draft that the GM saw, in place of any that was discarded before it. */
export async function discardDraft(runtime: Runtime, seat: Seat, seen: string): Promise<Packs> {
  const { db } = runtime;
  const { campaignId } = seat;
  return retryOnDraftChange(async () => {
    const packs = await readPacks(db, campaignId);
    const { draft, editors, discarded } = packs;
    if (!draft && discarded?.hash === seen) return viewPacks(db, campaignId);
    if (!draft || packHash(draft) !== seen)
      throw conflict('The draft has changed since you read it, so nothing was discarded. Look at it again.');
    return transact(db, async (tx, announce) => {
      await replaceDraft(tx, campaignId, packs, { draft: null, editors: {} });
      await tx.packDiscard.deleteMany({ where: { campaignId } });
      await tx.packDiscard.createMany({
        data: {
          campaignId,
          byId: seat.id,
          hash: seen,
          json: packText(draft),
          editors: JSON.stringify(editors),
        },
      });
      announce({ scope: 'pack', campaignId });
      return viewPacks(tx, campaignId);
    });
  });
}

const editedSince = (what: string): Error =>
  conflict(`${what} has been edited since. Take those edits back first, or they would be lost.`);

/** They come back beside any others that have been edited since. */
async function restoreTables(packs: Packs, discarded: Pack, editors: Editors): Promise<Packs> {
  const { draft, published } = packs;
  const tables: typeof discarded.tables = {};
  for (const [id, table] of Object.entries(discarded.tables)) {
    const [asPublished = table, now = table] = [published, draft ?? published].map(
      ({ tables }) => tables[id],
    );
    const wanted = tableHash(table);
    await pauseForRequests();
    if (wanted === tableHash(asPublished)) continue;
    if (![wanted, tableHash(asPublished)].includes(tableHash(now))) throw editedSince(now.title);
    tables[id] = table;
  }
  return withTables(packs, tables, editors);
}

function restoreText(packs: Packs, discarded: Pack, editors: Editors): Packs {
  if (packs.draft && packs.draft.text !== discarded.text) throw editedSince('The game');
  return { ...packs, draft: discarded, editors };
}

/** Brings a discarded draft back, unless that would lose a later edit. */
export async function restoreDraft(runtime: Runtime, campaignId: string, hash: string): Promise<Packs> {
  const { db } = runtime;
  return retryOnDraftChange(async () => {
    const packs = await readPacks(db, campaignId);
    const { draft } = packs;
    const row = await db.packDiscard.findUnique({ where: { campaignId, hash } });
    if (!row && draft && packHash(draft) === hash) return viewPacks(db, campaignId);
    if (!row) throw conflict('That draft has been brought back already, or is gone.');
    const discarded = await cachedPack(hash, async () => row);
    const restore = discarded.text === undefined ? restoreTables : restoreText;
    const next = await restore(packs, discarded, editorsIn(row));
    return transact(db, async (tx, announce) => {
      await replaceDraft(tx, campaignId, packs, next);
      await tx.packDiscard.deleteMany({ where: { campaignId, hash } });
      announce({ scope: 'pack', campaignId });
      return viewPacks(tx, campaignId);
    });
  });
}
