import { z } from 'zod';
import { undisputedRolls } from '@/lib/engine/review/verdicts';
import { hashSchema, seqSchema, stepSchema } from '@/lib/ledger/entries';
import { LIMITS } from '@/lib/limits';
import { Stale } from '@/lib/refusal';
import { listAdjustable } from '../services/character-views';
import { runCommand, weighCommand } from '../services/commands';
import { giveNotes } from '../services/moving-notes';
import { facesInput, idInput, reasonInput, textInput } from './inputs';
import { reviewerProcedure, router } from './trpc';

/** A verdict names the entry that the GM saw, so a player's progress cannot redirect it. */
const verdict = reviewerProcedure.input(z.object({ target: seqSchema }));

const withReason = (kind: 'reject-roll' | 'rewind' | 'reopen' | 'decline' | 'return', missing: string) =>
  verdict
    .input(z.object({ reason: reasonInput(missing) }))
    .mutation(({ ctx, input: { target, reason } }) => runCommand(ctx, { kind, target }, { reason }));

const ruling = z.object({ step: stepSchema, faces: facesInput, target: seqSchema.optional() });

const adjustment = z.object({ id: z.string(), value: z.number() });

const weighable = z.discriminatedUnion('kind', [
  z.object({ kind: z.enum(['reject-roll', 'rewind', 'reopen']), target: seqSchema }),
  z.object({ kind: z.literal('repin'), rules: hashSchema }),
  ruling.extend({ kind: z.literal('set-roll') }),
  adjustment.extend({ kind: z.literal('adjust') }),
]);

const optionalReason = z.object({ reason: textInput('A reason').optional() });

export const reviewRouter = router({
  approveRoll: verdict.mutation(({ ctx, input: { target } }) =>
    runCommand(ctx, { kind: 'approve-roll', target }),
  ),

  /** Approves those of the rolls that still await a verdict, but for any that the player has asked about. */
  approveRolls: reviewerProcedure
    .input(z.object({ targets: z.array(seqSchema).max(LIMITS.playerEntries) }))
    .mutation(({ ctx, input: { targets } }) =>
      runCommand(ctx, (character) => {
        const rolls = undisputedRolls(character).filter(({ seq }) => targets.includes(seq));
        if (rolls.length === 0)
          throw new Stale('None of those rolls is waiting for a verdict, but for any with a request.');
        return rolls.map(({ seq }) => ({ kind: 'approve-roll', target: seq }));
      }),
    ),

  rejectRoll: withReason('reject-roll', 'Rejecting a roll takes a reason.'),
  rewind: withReason('rewind', 'Sending a character back takes a reason.'),
  reopen: withReason('reopen', 'Reopening a choice takes a reason.'),
  decline: withReason('decline', 'Declining a request takes a reason.'),
  return: withReason('return', 'Returning a character takes a note.'),

  /** `seen` is the last entry that the GM saw, since another GM may adjust a sheet after its submission. */
  approve: verdict
    .input(z.object({ seen: seqSchema.optional() }))
    .mutation(({ ctx, input: { target, seen = Infinity } }) =>
      runCommand(ctx, ({ entries }) => {
        if (entries.some(({ kind, seq }) => kind === 'adjust' && seq > seen))
          throw new Stale('The sheet has been adjusted since you saw it. Look at the new version.');
        return [{ kind: 'approve', target }];
      }),
    ),

  repin: reviewerProcedure
    .input(optionalReason.extend({ rules: hashSchema }))
    .mutation(({ ctx, input: { rules, reason } }) => runCommand(ctx, { kind: 'repin', rules }, { reason })),

  setRoll: reviewerProcedure
    .input(ruling.extend({ reason: reasonInput('A ruling takes a reason.') }))
    .mutation(({ ctx, input: { step, faces, target, reason } }) =>
      runCommand(ctx, { kind: 'set-roll', step, faces, target }, { reason }),
    ),

  adjustable: reviewerProcedure.query(({ ctx }) => listAdjustable(ctx.runtime.db, ctx.characterId)),

  adjust: reviewerProcedure
    .input(adjustment.extend({ reason: reasonInput('An adjustment takes a reason.') }))
    .mutation(({ ctx, input: { id, value, reason } }) =>
      runCommand(ctx, { kind: 'adjust', id, value }, { reason }),
    ),

  stakes: reviewerProcedure
    .input(z.object({ act: weighable }))
    .query(({ ctx, input }) => weighCommand(ctx, input.act)),

  handOver: reviewerProcedure
    .input(z.object({ to: idInput }))
    .mutation(({ ctx, input: { to } }) => runCommand(ctx, { kind: 'hand-over', to })),

  giveNotes: reviewerProcedure
    .input(z.object({ authorId: idInput.nullable(), to: idInput }))
    .mutation(({ ctx, input }) => giveNotes(ctx, input.authorId, input.to)),

  reinstate: reviewerProcedure.mutation(({ ctx }) => runCommand(ctx, { kind: 'reinstate' })),
});
