import { z } from 'zod';
import { seqSchema } from '@/lib/ledger/entries';
import { runCommand } from '../services/commands';
import { textInput } from './inputs';
import { reviewerProcedure, router } from './trpc';

/** A verdict names the roll or the submission that the GM saw, so a player's progress cannot redirect it. */
const verdict = reviewerProcedure.input(z.object({ target: seqSchema }));

const reasonInput = (missing: string): z.ZodObject<{ reason: z.ZodString }> =>
  z.object({ reason: textInput('A reason').min(1, missing) });

export const reviewRouter = router({
  approveRoll: verdict.mutation(({ ctx, input: { target } }) =>
    runCommand(ctx, { kind: 'approve-roll', target }),
  ),

  rejectRoll: verdict
    .input(reasonInput('Rejecting a roll takes a reason.'))
    .mutation(({ ctx, input: { target, reason } }) =>
      runCommand(ctx, { kind: 'reject-roll', target }, reason),
    ),

  approve: verdict.mutation(({ ctx, input: { target } }) => runCommand(ctx, { kind: 'approve', target })),

  return: verdict
    .input(reasonInput('Returning a character takes a note.'))
    .mutation(({ ctx, input: { target, reason } }) => runCommand(ctx, { kind: 'return', target }, reason)),
});
