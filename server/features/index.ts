import { SYSTEMS } from '@/lib/systems';
import { countInbox, viewInbox } from './review/inbox';
import { changesFor } from '../live/news';
import { whileSignedIn } from '../access/sessions';
import { systemView } from './rules/systems';
import { accountRouter } from './account/router';
import { attemptsRouter } from './character/attempts/router';
import { auditRouter } from './audit/router';
import { campaignRouter } from './campaign/router';
import { carryRouter } from './carry/router';
import { characterRouter } from './character/router';
import { crewRouter } from './crew/router';
import { commentRouter } from './comments/router';
import { conditionRouter } from './condition/router';
import { connectionRouter } from './connections/router';
import { gmNotesRouter } from './campaign/gm-notes-router';
import { holdRouter } from './hold/router';
import { inviteRouter } from './members/invite-router';
import { memberRouter } from './members/router';
import { npcRouter } from './npcs/router';
import { packRouter } from './packs/router';
import { extrasRouter, playRouter } from './play/router';
import { reviewRouter } from './review/router';
import { shareRouter, sheetRouter } from './sheets/router';
import { publicProcedure, router, userProcedure } from '../trpc/procedures';
import { webhookRouter } from './webhook/router';

export const appRouter = router({
  account: accountRouter,
  attempts: attemptsRouter,
  audit: auditRouter,
  campaign: campaignRouter,
  carry: carryRouter,
  character: characterRouter,
  condition: conditionRouter,
  connection: connectionRouter,
  comment: commentRouter,
  crew: crewRouter,
  extras: extrasRouter,
  gmNotes: gmNotesRouter,
  hold: holdRouter,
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
