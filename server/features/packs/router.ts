import { z } from 'zod';
import { discardDraft, restoreDraft } from './discards';
import { publishPack, saveTables, viewPacks } from './packs';
import { writeGame } from './game-text';
import { THROTTLES } from '../../throttle';
import { gmProcedure, router } from '../../trpc/procedures';

const hash = z.string().regex(/^[0-9a-f]{64}$/, 'That is not a SHA-256 hash.');

export const packRouter = router({
  get: gmProcedure.query(({ ctx }) => viewPacks(ctx.runtime.db, ctx.seat.campaignId)),

  save: gmProcedure
    .input(
      z.object({ edits: z.array(z.object({ id: z.string(), base: hash, table: z.unknown() })).max(100) }),
    )
    .mutation(({ ctx, input }) => saveTables(ctx.runtime, ctx.seat, input.edits)),

  write: gmProcedure
    .input(z.object({ text: z.string(), base: hash }))
    .mutation(({ ctx, input }) => writeGame(ctx.runtime.db, ctx.seat, input.text, input.base)),

  discard: gmProcedure
    .input(z.object({ draft: hash }))
    .mutation(({ ctx, input }) => discardDraft(ctx.runtime, ctx.seat, input.draft)),

  restore: gmProcedure
    .input(z.object({ draft: hash }))
    .mutation(({ ctx, input }) => restoreDraft(ctx.runtime, ctx.seat.campaignId, input.draft)),

  publish: gmProcedure.input(z.object({ draft: hash })).mutation(async ({ ctx, input }) => {
    await THROTTLES.packChecks.take(ctx.user.id);
    return publishPack(ctx.runtime, ctx.seat, input.draft);
  }),
});
