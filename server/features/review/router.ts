import { randomUUID } from 'node:crypto';
import { z } from 'zod';
import { approvalOf } from '@/lib/engine/character/approval';
import { undisputedRolls } from '@/lib/engine/character/verdicts';
import { hashSchema, seqSchema, stepSchema } from '@/lib/ledger/entries';
import { LIMITS } from '@/lib/limits';
import { Stale } from '@/lib/refusal';
import { listAdjustable } from '../character/character-views';
import { sendCommand, previewCommand } from '../character/commands';
import { giveNotes } from '../character/moving-notes';
import { facesInput, idInput, orderInput, reasonInput, textInput } from '../../trpc/inputs';
import { gmProcedure, reviewerProcedure, router } from '../../trpc/procedures';
import { giveAward, giveToParty, listAwards } from './awards';
import { listFaults, resumeLives } from './faults';

/** A verdict names the entry that the GM saw, so a player's progress cannot redirect it. */
const verdict = reviewerProcedure.input(z.object({ target: seqSchema }));

const STRIKES = ['reject-roll', 'rewind', 'reopen', 'remove-adjustment', 'remove-award'] as const;

const withReason = (
  kind: (typeof STRIKES)[number] | 'decline' | 'return' | 'refuse' | 'withdraw-approval',
  missing: string,
) =>
  verdict
    .input(z.object({ reason: reasonInput(missing) }))
    .mutation(({ ctx, input: { target, reason } }) => sendCommand(ctx, { kind, target }, { reason }));

const ruling = z.object({ step: stepSchema, faces: facesInput, target: seqSchema.optional() });

const adjustment = z.object({ id: z.string(), value: z.number() });

const previewable = z.discriminatedUnion('kind', [
  z.object({ kind: z.enum(STRIKES), target: seqSchema }),
  z.object({ kind: z.literal('repin'), rules: hashSchema }),
  ruling.extend({ kind: z.literal('set-roll') }),
  adjustment.extend({ kind: z.literal('adjust') }),
]);

const optionalReason = z.object({ reason: textInput('A reason').optional() });

const awarding = z.object({
  award: idInput,
  amount: z.number().default(1),
  of: z.string().max(200).optional(),
  reason: reasonInput('An award takes a reason.'),
  order: orderInput.default(() => randomUUID()),
});

const party = z
  .array(idInput)
  .min(1, 'An award needs a character to go to.')
  .max(LIMITS.members, `An award goes to at most ${LIMITS.members} characters at once.`);

export const reviewRouter = router({
  approveRoll: verdict.mutation(({ ctx, input: { target } }) =>
    sendCommand(ctx, { kind: 'approve-roll', target }),
  ),

  /** Approves those of the rolls that still await a verdict, except any that the player has asked about. */
  approveRolls: reviewerProcedure
    .input(z.object({ targets: z.array(seqSchema).max(LIMITS.playerEntries) }))
    .mutation(({ ctx, input: { targets } }) =>
      sendCommand(ctx, (character) => {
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
  refuse: withReason('refuse', 'Refusing a character takes a reason.'),
  withdrawApproval: withReason('withdraw-approval', 'Withdrawing an approval takes a reason.'),
  removeAdjustment: withReason('remove-adjustment', 'Removing an adjustment takes a reason.'),

  /** `seen` is the last entry that the GM saw, since a submission can be adjusted, and can come back for a new verdict. */
  approve: verdict
    .input(z.object({ seen: seqSchema.optional() }))
    .mutation(({ ctx, input: { target, seen = Infinity } }) =>
      sendCommand(ctx, ({ entries }) => {
        const unseen = entries.slice(seen + 1).map(({ kind }) => kind);
        if (unseen.includes('withdraw-approval'))
          throw new Stale('An approval has been withdrawn since you saw it. Look at the new version.');
        if (unseen.includes('adjust') || unseen.includes('remove-adjustment'))
          throw new Stale('The sheet has been adjusted since you saw it. Look at the new version.');
        if (unseen.includes('award') || unseen.includes('remove-award'))
          throw new Stale('Its awards have changed since you saw it. Look at the new version.');
        if (unseen.includes('benefit') || unseen.includes('remove-benefit'))
          throw new Stale('A connection has changed the sheet since you saw it. Look at the new version.');
        return [{ kind: 'approve', target }];
      }),
    ),

  /** `seen` is the last entry that the GM saw, so that a move never costs an approval that they did not know of. */
  repin: reviewerProcedure
    .input(optionalReason.extend({ rules: hashSchema, seen: seqSchema.optional() }))
    .mutation(({ ctx, input: { rules, reason, seen = Infinity } }) =>
      sendCommand(
        ctx,
        (character) => {
          if ((approvalOf(character)?.seq ?? 0) > seen)
            throw new Stale('The character has been approved since you saw it. Look at the new version.');
          return [{ kind: 'repin', rules }];
        },
        { reason },
      ),
    ),

  faults: gmProcedure.query(({ ctx }) => listFaults(ctx.runtime.db, ctx.seat.campaignId)),

  resume: gmProcedure
    .input(z.object({ rules: hashSchema }))
    .mutation(({ ctx, input }) => resumeLives(ctx, input.rules)),

  setRoll: reviewerProcedure
    .input(ruling.extend({ reason: reasonInput('A ruling takes a reason.') }))
    .mutation(({ ctx, input: { step, faces, target, reason } }) =>
      sendCommand(ctx, { kind: 'set-roll', step, faces, target }, { reason }),
    ),

  adjustable: reviewerProcedure.query(({ ctx }) => listAdjustable(ctx.runtime.db, ctx.characterId)),

  adjust: reviewerProcedure
    .input(adjustment.extend({ reason: reasonInput('An adjustment takes a reason.') }))
    .mutation(({ ctx, input: { id, value, reason } }) =>
      sendCommand(ctx, { kind: 'adjust', id, value }, { reason }),
    ),

  awards: reviewerProcedure.query(({ ctx }) => listAwards(ctx.runtime.db, ctx.characterId)),

  award: reviewerProcedure.input(awarding).mutation(({ ctx, input }) => giveAward(ctx, input)),

  awardParty: gmProcedure
    .input(awarding.extend({ characterIds: party }))
    .mutation(({ ctx, input }) => giveToParty(ctx, input.characterIds, input)),

  removeAward: withReason('remove-award', 'Taking an award back takes a reason.'),

  markDead: reviewerProcedure
    .input(optionalReason)
    .mutation(({ ctx, input: { reason } }) => sendCommand(ctx, { kind: 'retire', dead: true }, { reason })),

  stakes: reviewerProcedure
    .input(z.object({ act: previewable }))
    .query(({ ctx, input }) => previewCommand(ctx, input.act)),

  handOver: reviewerProcedure
    .input(z.object({ to: idInput }))
    .mutation(({ ctx, input: { to } }) => sendCommand(ctx, { kind: 'hand-over', to })),

  giveNotes: reviewerProcedure
    .input(z.object({ authorId: idInput.nullable(), to: idInput }))
    .mutation(({ ctx, input }) => giveNotes(ctx, input.authorId, input.to)),

  reinstate: reviewerProcedure.mutation(({ ctx }) => sendCommand(ctx, { kind: 'reinstate' })),
});
