import { SYSTEMS } from '@/lib/systems';
import { countInbox, viewInbox } from '../services/inbox';
import { changesFor } from '../services/live';
import { whileSignedIn } from '../services/sessions';
import { systemView } from '../services/systems';
import { accountRouter } from './account';
import { attemptsRouter } from './attempts';
import { auditRouter } from './audit';
import { campaignRouter } from './campaign';
import { characterRouter } from './character';
import { gmNotesRouter } from './gm-notes';
import { inviteRouter } from './invite';
import { memberRouter } from './member';
import { npcRouter } from './npc';
import { packRouter } from './pack';
import { extrasRouter, playRouter } from './play';
import { reviewRouter } from './review';
import { shareRouter, sheetRouter } from './sheet';
import { publicProcedure, router, userProcedure } from './trpc';
import { webhookRouter } from './webhook';

export const appRouter = router({
  account: accountRouter,
  attempts: attemptsRouter,
  audit: auditRouter,
  campaign: campaignRouter,
  character: characterRouter,
  extras: extrasRouter,
  gmNotes: gmNotesRouter,
  inbox: {
    get: userProcedure.query(({ ctx }) => viewInbox(ctx.runtime.db, ctx.user.id)),
    counts: userProcedure.query(({ ctx }) => countInbox(ctx.runtime.db, ctx.user.id)),
  },
  invite: inviteRouter,
  member: memberRouter,
  npc: npcRouter,
  pack: packRouter,
  play: playRouter,
  review: reviewRouter,
  share: shareRouter,
  sheet: sheetRouter,
  system: { list: publicProcedure.query(() => SYSTEMS.map((system) => systemView(system))) },
  webhook: webhookRouter,
  live: {
    changes: userProcedure.subscription(({ ctx: { runtime, user, session }, signal }) => {
      const changes = changesFor(runtime, user.id, signal);
      return session ? whileSignedIn(runtime.db, session, changes) : changes;
    }),
  },
});

export type AppRouter = typeof appRouter;
