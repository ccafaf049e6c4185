import { z } from 'zod';
import { readGmNotes, writeGmNotes } from './gm-notes';
import { idInput, textInput } from '../../trpc/inputs';
import { gmProcedure, router } from '../../trpc/procedures';

/** Without a character, the notes are those on the campaign. */
const subject = z.object({ characterId: idInput.optional() });
const text = textInput('A GM’s note');

export const gmNotesRouter = router({
  get: gmProcedure.input(subject).query(({ ctx, input }) => readGmNotes(ctx.runtime.db, input)),

  write: gmProcedure
    .input(subject.extend({ text, seen: text }))
    .mutation(({ ctx, input: { text, seen, ...about } }) => writeGmNotes(ctx.runtime, about, text, seen)),
});
