import { initTRPC, TRPCError } from '@trpc/server';
import { z } from 'zod';
import { hashSchema } from '@/lib/ledger/entries';
import { LIMITS } from '@/lib/limits';
import { issueSentence } from '@/lib/parse';
import { Refusal } from '@/lib/refusal';
import { accessChecks } from '../db/access';
import { AccessChanged, outageOf } from '../db/faults';
import { onBehalfOf } from '../db/transact';
import { isUnexpectedError } from '../reread';
import type { Runtime } from '../runtime';
import { forbidden, isOwnerOrGm, plays, seatAtCharacter, seatInCampaign, type Seat } from '../access/seats';
import { sessionUser, signInFirst, type Session, type User } from '../access/sessions';
import { THROTTLES } from '../throttle';
import { bookmarkInput, idInput } from './inputs';

export interface Context {
  runtime: Runtime;
  /** What a client's cookie says. Each call checks that it still stands, since a socket may outlast it. */
  session?: Session;
  /** In place of a session, when the server calls a procedure itself. */
  user?: User | null;
  address: string;
}

const UNAVAILABLE = { code: 'SERVICE_UNAVAILABLE', httpStatus: 503 } as const;

const t = initTRPC.context<Context>().create({
  isDev: false,
  errorFormatter({ shape, error }) {
    if (error.code === 'PAYLOAD_TOO_LARGE')
      return { ...shape, message: `A request is at most ${LIMITS.requestBytes / 2 ** 20} MB.` };
    if (error.code !== 'INTERNAL_SERVER_ERROR') return shape;
    // A fault's own message is for the log: it may quote a query.
    const outage = outageOf(error.cause);
    return outage
      ? { ...shape, message: outage, data: { ...shape.data, ...UNAVAILABLE } }
      : { ...shape, message: 'Something went wrong on the server. It is safe to try again.' };
  },
  // A phone that changes network loses its stream without notice. Pings let it tell.
  sse: { ping: { enabled: true, intervalMs: 10_000 }, client: { reconnectAfterInactivityMs: 25_000 } },
});

export const router = t.router;

export const publicProcedure = t.procedure.use(async ({ ctx, type, next }) => {
  const user = ctx.session ? await sessionUser(ctx.runtime.db, ctx.session) : (ctx.user ?? null);
  if (type !== 'mutation') await THROTTLES.queries.take(user?.id ?? ctx.address);
  let result = await next({ ctx: { user } });
  // A deletion may have come between two of the query's reads.
  if (type === 'query' && !result.ok && isUnexpectedError(result.error))
    result = await next({ ctx: { user } });
  const cause = result.ok ? undefined : result.error.cause;
  if (cause instanceof Refusal) throw new TRPCError({ code: 'BAD_REQUEST', message: cause.message });
  if (cause instanceof z.ZodError)
    throw new TRPCError({ code: 'BAD_REQUEST', message: issueSentence(cause) });
  return result;
});

export const userProcedure = publicProcedure.use(async ({ ctx: { user }, type, next }) => {
  if (!user) throw signInFirst();
  if (type === 'mutation') await THROTTLES.commands.take(user.id);
  return next({ ctx: { user } });
});

function refuseIfArchived({ archived }: Seat, type: string): void {
  if (archived && type === 'mutation')
    throw new Refusal('This campaign is archived, so nothing in it can change.');
}

/** A runtime whose transactions store nothing once the seat, its campaign's policy or the character's owner has changed. */
const actingAs = (runtime: Runtime, ...[seat, character]: Parameters<typeof accessChecks>): Runtime => ({
  ...runtime,
  db: onBehalfOf(runtime.db, { queue: seat.campaignId, accessChecks: accessChecks(seat, character) }),
});

type Result = { ok: true } | { ok: false; error: TRPCError };

const MAX_ACCESS_TRIES = 10;

/**
 * Reads the caller's access, and runs the rest of the procedure with it. If that has changed by the time of a write,
 * nothing is written, and the procedure starts again from here.
 */
async function withAccess<Access, Ran extends Result>(
  read: () => Promise<Access>,
  run: (access: Access) => Promise<Ran>,
): Promise<Ran> {
  for (let tried = 1; ; tried++) {
    const result = await run(await read());
    if (result.ok || !isUnexpectedError(result.error)) return result;
    if (result.error.cause instanceof AccessChanged && tried < MAX_ACCESS_TRIES) continue;
    // Rows may have gone missing because the campaign was deleted meanwhile, and then this says so.
    await read();
    return result;
  }
}

/** For the few things that a member can do even in an archived campaign. */
export const seatProcedure = userProcedure
  .input(z.object({ campaignId: idInput }))
  .use(({ ctx: { runtime, user }, input, next }) =>
    withAccess(
      () => seatInCampaign(runtime.db, user.id, input.campaignId),
      (seat) => next({ ctx: { seat, runtime: actingAs(runtime, seat) } }),
    ),
  );

export const memberProcedure = seatProcedure.use(({ ctx, type, next }) => {
  refuseIfArchived(ctx.seat, type);
  return next();
});

/** A closed table is closed to its GMs too, since theirs is the sign-in on a shared screen. */
export const openTableProcedure = memberProcedure.use(({ ctx, next }) => {
  if (!ctx.seat.policy.openTable) throw forbidden('This table is closed. A GM can open it in the settings.');
  return next();
});

export const gmProcedure = memberProcedure.use(({ ctx, next }) => {
  if (ctx.seat.role !== 'gm') throw forbidden('Only the GM can do that.');
  return next();
});

/** For taking access away, which archiving must not prevent. */
export const gmSeatProcedure = seatProcedure.use(({ ctx, next }) => {
  if (ctx.seat.role !== 'gm') throw forbidden('Only the GM can do that.');
  return next();
});

export const owningGmProcedure = seatProcedure.use(({ ctx, next }) => {
  if (!ctx.seat.owns) throw forbidden('Only the GM who owns the campaign can do that.');
  return next();
});

/** For those who may see a character, even in an archived campaign. */
export const characterProcedure = userProcedure
  .input(z.object({ characterId: idInput, bookmark: bookmarkInput, ifHead: hashSchema.optional() }))
  .use(({ ctx: { runtime, user }, input: { characterId, bookmark, ifHead }, next }) =>
    withAccess(
      () => seatAtCharacter(runtime.db, user.id, characterId),
      ({ seat, ...character }) => {
        const acting = actingAs(runtime, seat, { id: characterId, ...character });
        return next({ ctx: { characterId, bookmark, ifHead, seat, ...character, runtime: acting } });
      },
    ),
  );

export const viewerProcedure = characterProcedure.use(({ ctx, type, next }) => {
  refuseIfArchived(ctx.seat, type);
  return next();
});

/** For a character's player and the GM. */
export const ownerOrGmProcedure = viewerProcedure.use(({ ctx, next }) => {
  if (!isOwnerOrGm(ctx.seat, ctx.ownerId)) throw forbidden('Only its player and the GM can do that.');
  return next();
});

export const ownerProcedure = viewerProcedure.use(({ ctx, next }) => {
  if (!plays(ctx.seat, ctx)) throw forbidden('Only its own player can play a character.');
  return next();
});

export const reviewerProcedure = viewerProcedure.use(({ ctx, next }) => {
  if (ctx.seat.role !== 'gm') throw forbidden('Only the GM can give a verdict.');
  return next();
});
