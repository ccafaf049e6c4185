import { SYSTEMS } from '@/lib/systems';
import { changesFor } from '../services/live';
import { systemView } from '../services/systems';
import { accountRouter } from './account';
import { campaignRouter } from './campaign';
import { characterRouter } from './character';
import { inviteRouter } from './invite';
import { reviewRouter } from './review';
import { publicProcedure, router, userProcedure } from './trpc';

export const appRouter = router({
  account: accountRouter,
  campaign: campaignRouter,
  character: characterRouter,
  invite: inviteRouter,
  review: reviewRouter,
  system: { list: publicProcedure.query(() => SYSTEMS.map(systemView)) },
  live: {
    changes: userProcedure.subscription(({ ctx, signal }) => changesFor(ctx.runtime, ctx.user.id, signal)),
  },
});

export type AppRouter = typeof appRouter;
