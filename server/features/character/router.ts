import { z } from 'zod';
import { answerSchema, hashSchema, nonceSchema, seqSchema, stepSchema } from '@/lib/ledger/entries';
import { LIMITS } from '@/lib/limits';
import { listCharacters } from './character-list';
import {
  characterFile,
  characterGlossary,
  explainValues,
  listEvents,
  previewAnswer,
  viewCharacter,
} from './character-views';
import { startCharacter, writeTexts } from './characters';
import { sendEdit, sendCommand } from './commands';
import {
  bookmarkInput,
  facesInput,
  idInput,
  lineInput,
  nameInput,
  reasonInput,
  seenInput,
  textInput,
  wholeInput,
} from '../../trpc/inputs';
import {
  memberProcedure,
  ownerProcedure,
  ownerOrGmProcedure,
  router,
  viewerProcedure,
} from '../../trpc/procedures';

const rollInput = z.strictObject(
  {
    characterId: idInput,
    bookmark: bookmarkInput,
    step: stepSchema,
    commitment: hashSchema,
    nonce: nonceSchema,
  },
  'A roll takes a step, a commitment and a nonce, and nothing else: only the server rolls dice.',
);

const answerInput = z.object({ step: stepSchema, value: answerSchema });
const targetInput = z.object({ target: seqSchema });
const texts = z.record(z.string(), textInput('A text'));

export const characterRouter = router({
  list: memberProcedure
    .input(z.object({ cursor: idInput.nullish(), mine: z.boolean().optional() }))
    .query(({ ctx, input }) =>
      listCharacters(ctx.runtime.db, ctx.seat, input.cursor ?? undefined, input.mine),
    ),

  start: memberProcedure
    .input(z.object({ attempt: wholeInput('An attempt', 1, LIMITS.characters + 1) }))
    .mutation(({ ctx, input }) => startCharacter(ctx.runtime, ctx.seat, input.attempt)),

  get: viewerProcedure.query(({ ctx }) => viewCharacter(ctx.runtime.db, ctx, ctx.characterId)),

  explain: viewerProcedure
    .input(z.object({ ids: z.array(z.string()).max(LIMITS.tableRows) }))
    .query(({ ctx, input }) => explainValues(ctx.runtime.db, ctx.characterId, input.ids)),

  events: ownerProcedure.query(({ ctx }) => listEvents(ctx.runtime.db, ctx.characterId)),

  glossary: viewerProcedure.query(({ ctx }) => characterGlossary(ctx.runtime.db, ctx.characterId)),

  file: ownerOrGmProcedure.query(({ ctx }) => characterFile(ctx.runtime.db, ctx.seat, ctx.characterId)),

  write: ownerProcedure
    .input(
      z
        .object({
          name: nameInput('A character’s name'),
          pronouns: lineInput('The pronouns field'),
          notes: textInput('A character’s notes field'),
          texts,
        })
        .partial()
        .extend({ seen: seenInput }),
    )
    .mutation(({ ctx, input: { name, pronouns, notes, texts: asked = {}, seen } }) =>
      sendEdit(ctx, () => writeTexts(ctx, { name, pronouns, notes }, asked, seen)),
    ),

  roll: ownerProcedure
    .input(rollInput)
    .mutation(({ ctx, input: { step, commitment, nonce } }) =>
      sendCommand(ctx, { kind: 'roll', step, commitment, nonce }),
    ),

  /** Physical dice, where the campaign allows them. They go in the ledger as such, and never as a `roll`. */
  typeRolls: ownerProcedure
    .input(
      z.object({
        rolls: z
          .array(z.object({ step: stepSchema, faces: facesInput }))
          .min(1)
          .max(LIMITS.dice),
      }),
    )
    .mutation(({ ctx, input }) =>
      sendCommand(ctx, () => input.rolls.map((roll) => ({ kind: 'typed-roll', ...roll }))),
    ),

  answer: ownerProcedure
    .input(answerInput.extend({ texts: texts.optional() }))
    .mutation(({ ctx, input }) =>
      sendCommand(ctx, { kind: 'answer', step: input.step, value: input.value }, { texts: input.texts }),
    ),

  preview: ownerProcedure
    .input(answerInput)
    .query(({ ctx, input: { step, value } }) => previewAnswer(ctx.runtime.db, ctx.characterId, step, value)),

  undo: ownerProcedure
    .input(targetInput)
    .mutation(({ ctx, input: { target } }) => sendCommand(ctx, { kind: 'undo', target })),

  mulligan: ownerProcedure
    .input(targetInput)
    .mutation(({ ctx, input: { target } }) => sendCommand(ctx, { kind: 'mulligan', target })),

  request: ownerProcedure
    .input(targetInput.extend({ reason: reasonInput('A request takes a reason.') }))
    .mutation(({ ctx, input: { target, reason } }) =>
      sendCommand(ctx, { kind: 'request', target }, { reason }),
    ),

  submit: ownerProcedure.mutation(({ ctx }) => sendCommand(ctx, { kind: 'submit' })),

  abandon: ownerOrGmProcedure.mutation(({ ctx }) => sendCommand(ctx, { kind: 'abandon' })),

  retire: ownerOrGmProcedure.mutation(({ ctx }) => sendCommand(ctx, { kind: 'retire' })),
});
