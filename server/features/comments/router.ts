import { z } from 'zod';
import { LIMITS } from '@/lib/limits';
import { idInput, orderInput, rowInput, textInput } from '../../trpc/inputs';
import { ownerOrGmProcedure, router, userProcedure } from '../../trpc/procedures';
import { listComments, postComment } from './thread';
import { listUnread, markRead } from './unread';

export const commentRouter = router({
  list: ownerOrGmProcedure
    .input(z.object({ cursor: rowInput.nullish() }))
    .query(({ ctx, input }) => listComments(ctx.runtime.db, ctx, input.cursor ?? undefined)),

  /** `playerId` is the player whom the author saw, so that a hand-over cannot redirect the comment. */
  post: ownerOrGmProcedure
    .input(
      z.object({
        text: textInput('A comment', LIMITS.comment).min(1, 'A comment cannot be empty.'),
        playerId: idInput.optional(),
        order: orderInput,
      }),
    )
    .mutation(({ ctx, input }) => postComment(ctx.runtime, ctx, input)),

  /** `upTo` is the latest comment that was on screen. */
  markRead: ownerOrGmProcedure
    .input(z.object({ upTo: rowInput }))
    .mutation(({ ctx, input }) => markRead(ctx.runtime.db, ctx.seat, ctx.characterId, input.upTo)),

  unread: userProcedure.query(({ ctx }) => listUnread(ctx.runtime.db, ctx.user.id)),
});
