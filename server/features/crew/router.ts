import { z } from 'zod';
import { seqSchema } from '@/lib/ledger/entries';
import { REACTIONS } from '@/lib/views/reactions';
import { THROTTLES } from '../../throttle';
import { idInput } from '../../trpc/inputs';
import { openTableProcedure, router } from '../../trpc/procedures';
import { viewCrew } from './crew';
import { react } from './reactions';
import { crewSkills } from './skills';

const reaction = z.enum(REACTIONS, `A reaction is one of ${REACTIONS.join(', ')}.`).nullable();

export const crewRouter = router({
  /** `polling` is for a page with no socket, whose member is here for as long as it goes on asking. */
  get: openTableProcedure
    .input(z.object({ polling: z.boolean().optional() }))
    .query(({ ctx: { runtime, seat }, input }) => {
      if (input.polling) runtime.presence.visit(seat);
      return viewCrew(runtime, seat);
    }),

  /** The member is here until it ends. Who else is comes with the live news. */
  attend: openTableProcedure.subscription(({ ctx, signal }) => ctx.runtime.presence.attend(ctx.seat, signal)),

  skills: openTableProcedure.query(({ ctx }) => crewSkills(ctx.runtime.db, ctx.seat.campaignId)),

  react: openTableProcedure
    .input(z.object({ characterId: idInput, seq: seqSchema, reaction }))
    .mutation(async ({ ctx, input }) => {
      await THROTTLES.reactions.take(ctx.user.id);
      return react(ctx.runtime.db, ctx.seat, input);
    }),
});
