import { z } from 'zod';
import { hashSchema, nonceSchema, seqSchema, stepSchema } from '@/lib/ledger/entries';
import { choicesSchema } from '@/lib/ledger/play-entries';
import { LIMITS } from '@/lib/limits';
import { forbidden } from '../../access/seats';
import { listActors } from './actors';
import { addExtras, changeExtras, listExtras } from './extras';
import { listPlays, PAGE_SIZE } from './feed';
import { openPlayLedger, viewPlayLedger } from './ledger';
import { listMoves, makeMove, previewMove, rejectMove } from './moves';
import {
  idInput,
  lineInput,
  nameInput,
  orderInput,
  reasonInput,
  rowInput,
  wholeInput,
} from '../../trpc/inputs';
import { gmProcedure, memberProcedure, router } from '../../trpc/procedures';

const actor = { actorId: idInput.optional() };
const chosen = { ...actor, move: stepSchema, choices: choicesSchema.default({}) };

const moveInput = z.strictObject(
  {
    campaignId: idInput,
    ...chosen,
    label: lineInput('A label').default(''),
    moves: seqSchema,
    commitment: hashSchema,
    nonce: nonceSchema,
  },
  'A move takes its choices, a commitment and a nonce, and no faces: only the server rolls dice.',
);

/** A GM has a second ledger, for the rolls of hidden NPCs. */
const ledgerProcedure = memberProcedure
  .input(z.object({ screened: z.boolean().default(false) }))
  .use(({ ctx, input, next }) => {
    if (input.screened && ctx.seat.role !== 'gm') throw forbidden('Only the GM rolls behind the screen.');
    return next();
  });

export const playRouter = router({
  ledger: ledgerProcedure.query(({ ctx, input }) => viewPlayLedger(ctx.runtime.db, ctx.seat, input.screened)),

  open: ledgerProcedure.mutation(({ ctx, input }) =>
    openPlayLedger(ctx.runtime.db, ctx.seat, input.screened),
  ),

  actors: memberProcedure.query(({ ctx }) => listActors(ctx.runtime.db, ctx.seat)),

  moves: memberProcedure
    .input(z.object(actor))
    .query(({ ctx, input }) => listMoves(ctx.runtime.db, ctx.seat, input.actorId)),

  preview: memberProcedure
    .input(z.object(chosen))
    .query(({ ctx, input }) => previewMove(ctx.runtime.db, ctx.seat, input)),

  make: memberProcedure.input(moveInput).mutation(({ ctx, input }) => makeMove(ctx.runtime, ctx.seat, input)),

  feed: memberProcedure
    .input(
      z.object({
        ...actor,
        cursor: rowInput.nullish(),
        limit: wholeInput('A limit', 1, PAGE_SIZE).optional(),
      }),
    )
    .query(({ ctx, input }) =>
      listPlays(ctx.runtime.db, ctx.seat, input.actorId, input.cursor ?? undefined, input.limit),
    ),

  reject: gmProcedure
    .input(z.object({ playId: rowInput, reason: reasonInput('Rejecting a roll takes a reason.') }))
    .mutation(({ ctx, input }) => rejectMove(ctx.runtime, ctx.seat, input.playId, input.reason)),
});

const number = wholeInput('The number in a group', 1, LIMITS.extras);

export const extrasRouter = router({
  list: gmProcedure.query(({ ctx }) => listExtras(ctx.runtime.db, ctx.seat.campaignId)),

  add: gmProcedure
    .input(z.object({ name: nameInput('A group’s name'), rank: z.string(), number, order: orderInput }))
    .mutation(({ ctx, input: { campaignId, order, ...group } }) =>
      addExtras(ctx.runtime, campaignId, group, order),
    ),

  resize: gmProcedure
    .input(z.object({ id: idInput, number }))
    .mutation(({ ctx, input }) =>
      changeExtras(ctx.runtime, input.campaignId, input.id, { number: input.number }),
    ),

  dismiss: gmProcedure
    .input(z.object({ id: idInput }))
    .mutation(({ ctx, input }) => changeExtras(ctx.runtime, input.campaignId, input.id, { dismissed: true })),
});
