import { z } from 'zod';
import { stepSchema } from '@/lib/ledger/entries';
import { choicesSchema } from '@/lib/ledger/play-entries';
import { idInput, lineInput, rowInput, wholeInput } from '../../trpc/inputs';
import {
  memberProcedure,
  ownerOrGmProcedure,
  ownerProcedure,
  router,
  viewerProcedure,
} from '../../trpc/procedures';
import { PAGE_SIZE } from '../play/feed';
import { makeChange, undoChange } from './change';
import { viewGear, viewStash } from './gear';
import { claim, listClaims } from './claims';
import { listLog } from './log';
import { listQuickMoves } from './quick-moves';
import { viewPartyVitals, viewVitals } from './vitals';

const actor = { actorId: idInput.optional() };

export const conditionRouter = router({
  get: viewerProcedure.query(({ ctx }) => viewVitals(ctx.runtime.db, ctx.seat, ctx.characterId)),

  party: memberProcedure.query(({ ctx }) => viewPartyVitals(ctx.runtime.db, ctx.seat)),

  gear: viewerProcedure.query(({ ctx }) => viewGear(ctx.runtime.db, ctx.seat, ctx.characterId)),

  stash: memberProcedure.query(({ ctx }) => viewStash(ctx.runtime.db, ctx.seat)),

  claims: ownerOrGmProcedure.query(({ ctx }) => listClaims(ctx.runtime.db, ctx.characterId)),

  claim: ownerProcedure
    .input(z.object({ award: idInput, of: z.string().max(200), order: idInput }))
    .mutation(({ ctx, input }) => claim(ctx, input)),

  moves: memberProcedure
    .input(z.object(actor))
    .query(({ ctx, input }) => listQuickMoves(ctx.runtime.db, ctx.seat, input.actorId)),

  change: memberProcedure
    .input(
      z.object({
        ...actor,
        move: stepSchema,
        choices: choicesSchema.default({}),
        name: lineInput('A name').default(''),
        order: idInput,
      }),
    )
    .mutation(({ ctx, input }) => makeChange(ctx.runtime.db, ctx.seat, input)),

  undo: memberProcedure
    .input(z.object({ playId: rowInput }))
    .mutation(({ ctx, input }) => undoChange(ctx.runtime.db, ctx.seat, input.playId)),

  log: memberProcedure
    .input(
      z.object({
        ...actor,
        cursor: rowInput.nullish(),
        limit: wholeInput('A limit', 1, PAGE_SIZE).optional(),
        standing: z.boolean().optional(),
      }),
    )
    .query(({ ctx, input }) => listLog(ctx.runtime.db, ctx.seat, input)),
});
