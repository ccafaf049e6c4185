import type { Pack } from '@/lib/engine/pack';
import { carryHouseRules } from '@/lib/engine/house-rules';
import { packHash, packText, tableHash } from '@/lib/engine/hashes';
import { workbookOf, checkForm, checkPackSize } from '@/lib/packs/inspect';
import { withTables as withGameTables } from '@/lib/language/write-tables';
import { withSource } from '@/lib/packs/sources';
import type { System } from '@/lib/engine/system';
import { Refusal } from '@/lib/refusal';
import { quoted } from '@/lib/words';
import { transact, type Queries } from '../../db/transact';
import { inTimeSlice, pauseForRequests } from '../../pauses';
import type { Runtime } from '../../runtime';
import type { Seat } from '../../access/seats';
import { currentGame, recordRules } from '../rules/campaign-rules';
import { retryOnDraftChange, conflict, readPacks, replaceDraft, type Editors, type Packs } from './drafts';
import { packCache, packToStore, readSystem, withinPackLimit } from '../rules/stored-packs';
import { storedLook } from '../rules/systems';
import { countReading, storeText } from './game-text';
import { checkToPublish } from './publish-check';

export type { Packs } from './drafts';

/** A whole table, with the hash of the one that the GM began from. */
export interface TableEdit {
  id: string;
  base: string;
  table?: unknown;
}

export const viewPacks = (db: Queries, campaignId: string): Promise<Packs> =>
  retryOnDraftChange(() => readPacks(db, campaignId));

/** The packs with these tables in the draft, credited to these editors. A table equal to the published one has no editor. */
export async function withTables(packs: Packs, tables: Pack['tables'], by: Editors): Promise<Packs> {
  const old = packs.draft ?? packs.published;
  const editors = { ...packs.editors };
  for (const [id, table] of Object.entries(tables)) {
    const published = packs.published.tables[id];
    if (published && tableHash(table) === tableHash(published)) delete editors[id];
    else editors[id] = [...new Set([...(editors[id] ?? []), ...(by[id] ?? [])])];
    await pauseForRequests();
  }
  const draft = { ...old, tables: { ...old.tables, ...tables } };
  checkPackSize(Buffer.byteLength(packText(draft)));
  return { ...packs, editors, draft: packHash(draft) === packHash(packs.published) ? null : draft };
}

/** Those of the edits' tables that are new to the pack. */
async function readEdits(system: System, old: Pack, edits: readonly TableEdit[]): Promise<Pack['tables']> {
  const tables: Pack['tables'] = {};
  for (const { id, base, table: sent } of new Map(edits.map((edit) => [edit.id, edit])).values()) {
    const [was, builtIn] = [old.tables[id], system.pack.tables[id]];
    if (!Object.hasOwn(old.tables, id) || !was || !builtIn)
      throw new Refusal(`There is no table ${quoted(id)}.`);
    const workbook = workbookOf(system.packSchema, old);
    await pauseForRequests();
    const edited = workbook.with([id], sent);
    checkForm(edited, [id]);
    const given = edited.tables[id] ?? was;
    const table = system.describedBy ? given : withSource(builtIn, given);
    await pauseForRequests();
    const hash = tableHash(table);
    await pauseForRequests();
    // A retry finds its own edit there, and succeeds.
    if (hash === tableHash(was)) continue;
    if (base !== tableHash(was))
      throw conflict(`${workbook.titleOf(id)} has been changed elsewhere since you opened it.`);
    tables[id] = table;
  }
  return tables;
}

/** Two GMs may edit different tables at once. An edit to a table that has changed meanwhile is refused. */
export async function saveTables(runtime: Runtime, seat: Seat, edits: readonly TableEdit[]): Promise<Packs> {
  const { db } = runtime;
  const { campaignId } = seat;
  const { system } = await currentGame(db, campaignId);
  return retryOnDraftChange(async () => {
    const packs = await readPacks(db, campaignId);
    const old = packs.draft ?? packs.published;
    const { text } = old;
    if (text !== undefined) {
      await countReading(seat.userId, text, 2);
      const own = await readEdits(await readSystem(db, system, old), old, edits);
      return storeText(db, seat, packs, await inTimeSlice(() => withGameTables(text, own)));
    }
    const tables = await readEdits(system, old, edits);
    const next = await withTables(packs, tables, Object.fromEntries(edits.map(({ id }) => [id, [seat.id]])));
    await pauseForRequests();
    await transact(db, async (tx, announce) => {
      await withinPackLimit(tx, campaignId, () => replaceDraft(tx, campaignId, packs, next));
      announce({ scope: 'pack', campaignId });
    });
    return next;
  });
}

/** Publishes the draft that the GM saw, if it passes the check. Characters that have begun keep their own. */
export async function publishPack(runtime: Runtime, seat: Seat, seen: string): Promise<Packs> {
  const { db } = runtime;
  const { campaignId } = seat;
  return retryOnDraftChange(async () => {
    const game = await currentGame(db, campaignId);
    const packs = await readPacks(db, campaignId);
    const { draft } = packs;
    if (!draft && packHash(packs.published) === seen) return viewPacks(db, campaignId);
    if (!draft || packHash(draft) !== seen)
      throw conflict('The draft has changed since you read it. Look at it again.');
    if (draft.text !== undefined) await countReading(seat.userId, draft.text, 2);
    const next = await readSystem(db, game.system, draft);
    await checkToPublish(
      next,
      draft,
      carryHouseRules(game.system.houseRules, next.houseRules, game.rules.houseRules),
    );
    return transact(db, async (tx, announce) => {
      await replaceDraft(tx, campaignId, packs, { draft: null, editors: {} });
      await tx.packDiscard.deleteMany({ where: { campaignId } });
      packCache.set(seen, draft);
      // Read again, since a GM may have changed a house rule during the check.
      const { system, rules } = await currentGame(tx, campaignId);
      const houseRules = carryHouseRules(system.houseRules, next.houseRules, rules.houseRules);
      await tx.campaign.update({
        where: { id: campaignId },
        data: {
          packVersion: { increment: 1 },
          houseRules: JSON.stringify(houseRules),
          gameLook: storedLook(next),
          pack: packToStore(next, draft) ?? { disconnect: true },
        },
      });
      await recordRules(tx, seat);
      announce({ scope: 'campaign', campaignId });
      return viewPacks(tx, campaignId);
    });
  });
}
