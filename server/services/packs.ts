import { setImmediate } from 'node:timers/promises';
import { TRPCError } from '@trpc/server';
import type { Pack } from '@/lib/engine/pack';
import { checkPackPausing } from '@/lib/engine/packs/check';
import { bookOf, parseDraft, problemInWords } from '@/lib/engine/packs/inspect';
import { withSources } from '@/lib/engine/packs/sources';
import { canonical, hashOf } from '@/lib/ledger/chain';
import { Refusal } from '@/lib/refusal';
import { quoted } from '@/lib/words';
import { transact, type Queries } from '../db/transact';
import type { Runtime } from '../runtime';
import type { Seat } from './access';
import { currentGame, recordRules } from './campaign-rules';
import { announce, announcePack } from './live';

export interface Packs {
  /** What a character started now gets. */
  published: Pack;
  /** How many times tables have been published here. */
  version: number;
  /** Null while nothing is unpublished. It has a pack's form, but may fail the check: see `checkPack`. */
  draft: Pack | null;
}

/** A whole table, with the hash of the one that the GM began from. */
export interface TableEdit {
  id: string;
  base: string;
  table?: unknown;
}

/** The check counts its own work, but cannot see all that a procedure does. */
const CHECK_MS = 10_000;

const conflict = (message: string): TRPCError => new TRPCError({ code: 'CONFLICT', message });

export async function viewPacks(db: Queries, campaignId: string): Promise<Packs> {
  const { packVersion, packDraft } = await db.campaign.findUniqueOrThrow({
    where: { id: campaignId },
    select: { packVersion: true, packDraft: { select: { json: true } } },
  });
  const { rules } = await currentGame(db, campaignId);
  return {
    published: rules.pack,
    version: packVersion,
    draft: packDraft && (JSON.parse(packDraft.json) as Pack),
  };
}

/** Stores a draft in place of the one that was read, unless a rival has got there first. */
async function replaceDraft(
  tx: Queries,
  campaignId: string,
  { draft: old, version }: Packs,
  draft: Pack | null,
): Promise<void> {
  // Takes the campaign's row, so that on PostgreSQL too the drafts of two GMs are stored in turn.
  const { count } = await tx.campaign.updateMany({
    where: { id: campaignId, packVersion: version },
    data: { packVersion: version },
  });
  const stored = await tx.packDraft.findUnique({ where: { campaignId }, select: { hash: true } });
  if (count === 0 || stored?.hash !== (old ? hashOf(old) : undefined)) {
    throw conflict('Another GM changed the tables at the same moment. Try again.');
  }
  await tx.packDraft.deleteMany({ where: { campaignId } });
  if (draft) await tx.packDraft.create({ data: { campaignId, hash: hashOf(draft), json: canonical(draft) } });
}

/** Two GMs may edit different tables at once. An edit to a table that has changed meanwhile is refused. */
export async function saveTables(
  runtime: Runtime,
  campaignId: string,
  edits: readonly TableEdit[],
): Promise<Packs> {
  const { system } = await currentGame(runtime.db, campaignId);
  const packs = await viewPacks(runtime.db, campaignId);
  const old = packs.draft ?? packs.published;
  const stranger = edits.find(({ id }) => !Object.hasOwn(old.tables, id));
  if (stranger) throw new Refusal(`There is no table ${quoted(stranger.id)}.`);
  const tables = { ...old.tables, ...Object.fromEntries(edits.map(({ id, table }) => [id, table])) };
  const edited = withSources(system.pack, parseDraft(system.packSchema, { ...old, tables }));
  for (const [id, base] of new Map(edits.map(({ id, base }) => [id, base]))) {
    // A retry finds its own edit there, and succeeds.
    if ([base, hashOf(edited.tables[id])].includes(hashOf(old.tables[id]))) continue;
    throw conflict(
      `Another GM has changed ${bookOf(system.packSchema, old).titleOf(id)} since you opened it.`,
    );
  }
  const draft = canonical(edited) === canonical(packs.published) ? null : edited;
  await transact(runtime.db, (tx) => replaceDraft(tx, campaignId, packs, draft));
  await announcePack(runtime, campaignId);
  return { ...packs, draft };
}

/** Publishes the draft that the GM saw, if it passes the check. Characters that have begun keep their own. */
export async function publishPack(runtime: Runtime, seat: Seat, seen: string): Promise<Packs> {
  const { campaignId } = seat;
  const { system, rules } = await currentGame(runtime.db, campaignId);
  const packs = await viewPacks(runtime.db, campaignId);
  const { draft } = packs;
  if (!draft && hashOf(packs.published) === seen) return packs;
  if (!draft || hashOf(draft) !== seen)
    throw conflict('The draft has changed since you read it. Look at it again.');
  const deadline = performance.now() + CHECK_MS;
  const pause = (): Promise<boolean> => setImmediate(performance.now() > deadline);
  const [problem] = (await checkPackPausing(system, draft, rules.houseRules, pause)).problems;
  if (problem) throw new Refusal(problemInWords(bookOf(system.packSchema, draft), problem));
  await transact(runtime.db, async (tx) => {
    await replaceDraft(tx, campaignId, packs, null);
    const pack = { where: { hash: seen }, create: { hash: seen, json: canonical(draft) } };
    await tx.campaign.update({
      where: { id: campaignId },
      data: {
        packVersion: { increment: 1 },
        pack: seen === hashOf(system.pack) ? { disconnect: true } : { connectOrCreate: pack },
      },
    });
    await recordRules(tx, seat);
  });
  await announce(runtime, campaignId);
  return viewPacks(runtime.db, campaignId);
}
