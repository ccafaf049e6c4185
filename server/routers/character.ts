import { z } from 'zod';
import { answerSchema, hashSchema, nonceSchema, seqSchema, stepSchema } from '@/lib/ledger/entries';
import { LIMITS } from '@/lib/limits';
import { characterFile, listCharacters, previewAnswer, viewCharacter } from '../services/character-views';
import { startCharacter, writeTexts } from '../services/characters';
import { runCommand, type Outcome } from '../services/commands';
import { idInput, nameInput, textInput } from './inputs';
import { memberProcedure, ownerProcedure, router, viewerProcedure } from './trpc';

const rollInput = z.strictObject(
  { characterId: idInput, step: stepSchema, commitment: hashSchema, nonce: nonceSchema },
  'A roll takes a step, a commitment and a nonce, and nothing else: only the server rolls dice.',
);

export const characterRouter = router({
  list: memberProcedure
    .input(z.object({ cursor: idInput.nullish() }))
    .query(({ ctx, input }) => listCharacters(ctx.runtime.db, ctx.seat, input.cursor ?? undefined)),

  start: memberProcedure
    .input(
      z.object({
        attempt: z
          .int()
          .min(1)
          .max(LIMITS.characters + 1),
      }),
    )
    .mutation(({ ctx, input }) => startCharacter(ctx.runtime, ctx.seat, input.attempt)),

  get: viewerProcedure.query(({ ctx }) => viewCharacter(ctx.runtime.db, ctx.characterId)),

  file: viewerProcedure.query(({ ctx }) => characterFile(ctx.runtime.db, ctx.characterId)),

  write: ownerProcedure
    .input(
      z
        .object({ name: nameInput('A character’s name'), notes: textInput('A character’s notes field') })
        .partial(),
    )
    .mutation(async ({ ctx, input: { name, notes } }): Promise<Outcome> => {
      await writeTexts(ctx.runtime, ctx.seat, ctx.characterId, { name, notes });
      return { character: await viewCharacter(ctx.runtime.db, ctx.characterId) };
    }),

  roll: ownerProcedure
    .input(rollInput)
    .mutation(({ ctx, input: { step, commitment, nonce } }) =>
      runCommand(ctx, { kind: 'roll', step, commitment, nonce }),
    ),

  answer: ownerProcedure
    .input(z.object({ step: stepSchema, value: answerSchema }))
    .mutation(({ ctx, input: { step, value } }) => runCommand(ctx, { kind: 'answer', step, value })),

  preview: ownerProcedure
    .input(z.object({ step: stepSchema, value: answerSchema }))
    .query(({ ctx, input: { step, value } }) => previewAnswer(ctx.runtime.db, ctx.characterId, step, value)),

  undo: ownerProcedure
    .input(z.object({ target: seqSchema }))
    .mutation(({ ctx, input: { target } }) => runCommand(ctx, { kind: 'undo', target })),

  submit: ownerProcedure.mutation(({ ctx }) => runCommand(ctx, { kind: 'submit' })),

  abandon: ownerProcedure.mutation(({ ctx }) => runCommand(ctx, { kind: 'abandon' })),
});
