import { z } from 'zod';
import { checkBroughtSize } from '@/lib/ledger/saved-file';
import { idInput, orderInput } from '../../trpc/inputs';
import { memberProcedure, ownerOrGmProcedure, router } from '../../trpc/procedures';
import { bringCharacter } from './bring';
import { listCandidates, ownFile } from './own-characters';
import { viewReport } from './report';

export const carryRouter = router({
  candidates: memberProcedure.query(({ ctx }) => listCandidates(ctx.runtime.db, ctx.seat)),

  fromCampaign: memberProcedure
    .input(z.object({ original: idInput, order: orderInput }))
    .mutation(({ ctx: { runtime, seat }, input: { original, order } }) =>
      bringCharacter(
        runtime,
        seat,
        { origin: 'other-campaign', read: () => ownFile(runtime.db, seat, original) },
        order,
      ),
    ),

  fromFile: memberProcedure
    .input(z.object({ file: z.unknown(), order: orderInput }))
    .mutation(({ ctx: { runtime, seat }, input: { file, order } }) => {
      checkBroughtSize(file);
      return bringCharacter(runtime, seat, { origin: 'file', read: () => file }, order);
    }),

  report: ownerOrGmProcedure.query(({ ctx }) => viewReport(ctx.runtime.db, ctx.characterId)),
});
