import { TRPCError } from '@trpc/server';
import type { Pack } from '@/lib/engine/pack';
import { packHash, packText } from '@/lib/engine/hashes';
import type { Queries } from '../../db/transact';
import { currentGame } from '../rules/campaign-rules';
import { cachedPack, packCache } from '../rules/stored-packs';

/** By table, the ids of the members who have edited it since it was last published. A GM's own game has the one key `text`. */
export type Editors = Record<string, string[]>;

export interface Packs {
  /** What a character started now gets. */
  published: Pack;
  /** How many times tables have been published here. */
  version: number;
  /** Null while nothing is unpublished. It has a pack's form, but may fail the check: see `checkPack`. */
  draft: Pack | null;
  editors: Editors;
  /** The draft that can be brought back, and the member who discarded it. */
  discarded: { hash: string; by: string; editors: Editors } | null;
}

export const conflict = (message: string): TRPCError => new TRPCError({ code: 'CONFLICT', message });

class DraftChanged extends Error {}

const TRIES = 5;

/** Runs the work again if the draft changes under it. `retryOnConflict` would make every other retry wait behind this slow work. */
export async function retryOnDraftChange<Result>(work: () => Promise<Result>): Promise<Result> {
  for (let tried = 0; tried < TRIES; tried++) {
    try {
      return await work();
    } catch (error) {
      if (!(error instanceof DraftChanged)) throw error;
    }
  }
  throw conflict('The tables were changed elsewhere at the same moment. Try again.');
}

export const editorsIn = (row: { editors: string } | null): Editors =>
  JSON.parse(row?.editors ?? '{}') as Editors;

/** Throws `DraftChanged` if another GM's change comes in the middle of it. */
export async function readPacks(db: Queries, campaignId: string): Promise<Packs> {
  const { packVersion, packDraft, packDiscard } = await db.campaign.findUniqueOrThrow({
    where: { id: campaignId },
    select: {
      packVersion: true,
      packDraft: { select: { hash: true, editors: true } },
      packDiscard: { select: { hash: true, byId: true, editors: true } },
    },
  });
  const { rules } = await currentGame(db, campaignId);
  async function readDraft(): Promise<{ json: string }> {
    const row = await db.packDraft.findUnique({ where: { campaignId, hash: packDraft?.hash } });
    if (!row) throw new DraftChanged();
    return row;
  }
  return {
    published: rules.pack,
    version: packVersion,
    draft: packDraft && (await cachedPack(packDraft.hash, readDraft)),
    editors: editorsIn(packDraft),
    discarded: packDiscard && {
      hash: packDiscard.hash,
      by: packDiscard.byId,
      editors: editorsIn(packDiscard),
    },
  };
}

/** Stores a draft in place of the one that was read. Throws `DraftChanged` if another GM has got there first. */
export async function replaceDraft(
  tx: Queries,
  campaignId: string,
  read: Packs,
  { draft, editors }: Pick<Packs, 'draft' | 'editors'>,
): Promise<void> {
  // Locks the campaign's row, so that on PostgreSQL too the drafts of two GMs are stored one at a time.
  const { count } = await tx.campaign.updateMany({
    where: { id: campaignId, packVersion: read.version },
    data: { packVersion: read.version },
  });
  const stored = await tx.packDraft.findUnique({ where: { campaignId }, select: { hash: true } });
  if (count === 0 || (stored?.hash ?? null) !== (read.draft && packHash(read.draft)))
    throw new DraftChanged();
  await tx.packDraft.deleteMany({ where: { campaignId } });
  if (stored) packCache.delete(stored.hash);
  if (!draft) return;
  const data = { campaignId, hash: packHash(draft), json: packText(draft), editors: JSON.stringify(editors) };
  await tx.packDraft.createMany({ data });
  packCache.set(data.hash, draft);
}
