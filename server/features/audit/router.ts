import { z } from 'zod';
import { VERDICTS } from '@/lib/engine/character/verdicts';
import { hashSchema, stepSchema } from '@/lib/ledger/entries';
import { oneOf } from '@/lib/words';
import { visibleAttempts } from '../character/attempts/views';
import { reportLuck } from './luck';
import { filterChoices, findRoll, listRolls } from './rolls';
import { versionStatusOf } from './version-status';
import { THROTTLES } from '../../throttle';
import { idInput, rowInput, wholeInput } from '../../trpc/inputs';
import { memberProcedure, publicProcedure, router } from '../../trpc/procedures';

export const rollFilterInput = z
  .object({
    player: idInput,
    character: idInput,
    step: stepSchema,
    verdict: z.enum(VERDICTS, `A verdict is ${oneOf(VERDICTS)}.`),
  })
  .partial();

const seq = wholeInput('An entry’s number', 0, 2 ** 31 - 1);

export const auditRouter = router({
  rolls: memberProcedure
    .input(rollFilterInput.extend({ cursor: rowInput.nullish() }))
    .query(({ ctx, input }) => listRolls(ctx.runtime.db, ctx.seat, input, input.cursor ?? undefined)),

  roll: memberProcedure
    .input(z.object({ ledgerId: idInput, seq }))
    .query(({ ctx, input }) => findRoll(ctx.runtime.db, ctx.seat, input.ledgerId, input.seq)),

  choices: memberProcedure.query(({ ctx }) => filterChoices(ctx.runtime.db, ctx.seat)),

  luck: memberProcedure
    .input(rollFilterInput.pick({ player: true }))
    .query(({ ctx, input }) => reportLuck(ctx.runtime.db, ctx.seat, input.player)),

  standing: publicProcedure
    .input(z.object({ characterId: idInput, seq, hash: hashSchema, firstHash: hashSchema.optional() }))
    .query(async ({ ctx, input }) => {
      await THROTTLES.checks.take(ctx.address);
      const standing = await versionStatusOf(ctx.runtime.db, input);
      const attempts =
        standing === 'unknown' ? undefined : await visibleAttempts(ctx.runtime.db, ctx.user?.id, input);
      return { standing, attempts };
    }),
});
