import { z } from 'zod';
import { LIMITS } from '@/lib/limits';
import { forbidden, plays, seatAtCharacter } from '../services/access';
import { viewCharacter } from '../services/character-views';
import type { Outcome } from '../services/commands';
import { setPicture } from '../services/pictures';
import { createShare, revokeShare, viewShare } from '../services/shares';
import { viewExports } from '../services/sheet-copies';
import { idInput } from './inputs';
import { ownerProcedure, router, userProcedure, viewerProcedure } from './trpc';

const NOT_A_PICTURE = { error: 'A portrait is a PNG or JPEG picture, in base64.', abort: true };

const pictureInput = z
  .string()
  .max(Math.ceil(LIMITS.pictureBytes / 3) * 4, {
    error: `A portrait is at most ${LIMITS.pictureBytes / 1024} kB.`,
    abort: true,
  })
  // The two formats' signatures. No decoder of any other format ever sees an upload.
  .regex(/^(iVBORw0KGg|\/9j\/)/, NOT_A_PICTURE)
  .pipe(z.base64(NOT_A_PICTURE));

export const sheetRouter = router({
  exports: viewerProcedure.query(({ ctx }) => viewExports(ctx.runtime.db, ctx.characterId)),

  setPortrait: ownerProcedure
    .input(z.object({ picture: pictureInput.nullable() }))
    .mutation(async ({ ctx, input }): Promise<Outcome> => {
      await setPicture(ctx, input.picture);
      return { character: await viewCharacter(ctx.runtime.db, ctx.seat, ctx.characterId) };
    }),
});

export const shareRouter = router({
  get: ownerProcedure.query(({ ctx }) => viewShare(ctx.runtime, ctx.characterId)),

  create: ownerProcedure.mutation(async ({ ctx }) => {
    await createShare(ctx);
    return viewShare(ctx.runtime, ctx.characterId);
  }),

  /** Not an `ownerProcedure`, because it must work in an archived campaign too. */
  revoke: userProcedure
    .input(z.object({ characterId: idInput }))
    .mutation(async ({ ctx: { runtime, user }, input: { characterId } }) => {
      const { seat, ...character } = await seatAtCharacter(runtime.db, user.id, characterId);
      if (!plays(seat, character)) throw forbidden('Only its own player can revoke a character’s link.');
      await revokeShare(runtime.db, characterId);
      return viewShare(runtime, characterId);
    }),
});
