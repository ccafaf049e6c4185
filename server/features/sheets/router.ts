import { z } from 'zod';
import { forbidden, plays } from '../../access/seats';
import { sendEdit } from '../character/commands';
import { pictureInput, setPortrait } from './portraits';
import { createShare, revokeShare, viewShare } from './shares';
import { viewExports } from './sheet-copies';
import { characterProcedure, ownerProcedure, router, viewerProcedure } from '../../trpc/procedures';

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
