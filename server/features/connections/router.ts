import { z } from 'zod';
import { seqSchema } from '@/lib/ledger/entries';
import { LIMITS } from '@/lib/limits';
import { idInput, nameInput } from '../../trpc/inputs';
import {
  memberProcedure,
  openTableProcedure,
  ownerOrGmProcedure,
  ownerProcedure,
  router,
} from '../../trpc/procedures';
import { sendEdit } from '../character/commands';
import { giveBackBenefit, takeBenefit } from './benefits';
import { acceptOffer, dismissEnding, endConnection, listPartners, offerPart } from './offers';
import { viewWeb } from './web';

const connectionInput = z.object({ connectionId: idInput });

export const connectionRouter = router({
  partners: openTableProcedure.query(({ ctx }) => listPartners(ctx.runtime.db, ctx.seat)),

  web: memberProcedure.query(({ ctx }) => viewWeb(ctx.runtime.db, ctx.seat)),

  offer: ownerProcedure
    .input(z.object({ to: idInput, eventId: idInput, line: nameInput('A line', LIMITS.line) }))
    .mutation(({ ctx, input }) => sendEdit(ctx, () => offerPart(ctx, input))),

  accept: ownerProcedure
    .input(connectionInput)
    .mutation(({ ctx, input }) => sendEdit(ctx, () => acceptOffer(ctx, input.connectionId))),

  /** Turns an offer down, or takes it back. */
  decline: ownerOrGmProcedure
    .input(connectionInput)
    .mutation(({ ctx, input }) => sendEdit(ctx, () => endConnection(ctx, input.connectionId, 'offered'))),

  end: ownerOrGmProcedure
    .input(connectionInput)
    .mutation(({ ctx, input }) => sendEdit(ctx, () => endConnection(ctx, input.connectionId, 'accepted'))),

  dismiss: ownerProcedure
    .input(connectionInput)
    .mutation(({ ctx, input }) => sendEdit(ctx, () => dismissEnding(ctx, input.connectionId))),

  takeBenefit: ownerProcedure
    .input(connectionInput.extend({ id: z.string().max(200) }))
    .mutation(({ ctx, input }) => takeBenefit(ctx, input.connectionId, input.id)),

  giveBackBenefit: ownerProcedure
    .input(z.object({ target: seqSchema }))
    .mutation(({ ctx, input }) => giveBackBenefit(ctx, input.target)),
});
