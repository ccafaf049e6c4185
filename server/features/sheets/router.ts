import { z } from 'zod';
import { LIMITS } from '@/lib/limits';
import { forbidden, plays } from '../../access/seats';
import { sendEdit } from '../character/commands';
import { setPortrait } from './portraits';
import { createShare, revokeShare, viewShare } from './shares';
import { viewExports } from './sheet-copies';
import { characterProcedure, ownerProcedure, router, viewerProcedure } from '../../trpc/procedures';

const NOT_A_PICTURE = { error: 'A portrait is a PNG or JPEG picture, in base64.', abort: true };

const pictureInput = z
  .string()
  .max(Math.ceil(LIMITS.portraitBytes / 3) * 4, {
    error: `A portrait is at most ${LIMITS.portraitBytes / 1024} kB.`,
    abort: true,
  })
  // The two formats' signatures. No decoder of any other format ever sees an upload.
  .regex(/^(iVBORw0KGg|\/9j\/)/, NOT_A_PICTURE)
  .pipe(z.base64(NOT_A_PICTURE));

export const sheetRouter = router({
  exports: viewerProcedure.query(({ ctx }) => viewExports(ctx.runtime.db, ctx.characterId)),

  setPortrait: ownerProcedure
    .input(z.object({ picture: pictureInput.nullable() }))
    .mutation(({ ctx, input }) => sendEdit(ctx, () => setPortrait(ctx, input.picture))),
});

export const shareRouter = router({
  get: ownerProcedure.query(({ ctx }) => viewShare(ctx.runtime, ctx.characterId)),

  create: ownerProcedure.mutation(({ ctx }) => createShare(ctx)),

  /** Not an `ownerProcedure`, because it must work in an archived campaign too. */
  revoke: characterProcedure.mutation(({ ctx }) => {
    if (!plays(ctx.seat, ctx)) throw forbidden('Only its own player can revoke a character’s link.');
    return revokeShare(ctx);
  }),
});
