import { fetchRequestHandler } from '@trpc/server/adapters/fetch';
import { LIMITS } from '@/lib/limits';
import { currentSession } from '@/server/auth/session';
import { CLIENT_HEADER } from '@/server/addresses';
import { withinBodyLimit } from '@/server/http/body-limit';
import { appRouter } from '@/server/features';
import { getRuntime } from '@/server/runtime';
import { sessionUser } from '@/server/access/sessions';

export const GET = (request: Request): Promise<Response> =>
  fetchRequestHandler({
    endpoint: '/api/trpc',
    req: request,
    router: appRouter,
    maxBatchSize: LIMITS.batch,
    async createContext() {
      const [runtime, session] = [getRuntime(), await currentSession()];
      const user = session ? await sessionUser(runtime.db, session) : null;
      return { runtime, session, user, address: request.headers.get(CLIENT_HEADER) ?? 'unknown' };
    },
    responseMeta: ({ type }) => (type === 'subscription' ? {} : { headers: { 'cache-control': 'no-store' } }),
    onError({ error, path }) {
      if (error.code !== 'INTERNAL_SERVER_ERROR') return;
      getRuntime().log.error({ err: error.cause ?? error, procedure: path }, 'A procedure failed.');
    },
  });

export async function POST(request: Request): Promise<Response> {
  // A form on another site can post text or form data with the user's cookies, but not JSON.
  if (!request.headers.get('content-type')?.startsWith('application/json')) {
    return new Response('Send commands as application/json.', { status: 415 });
  }
  return withinBodyLimit(request, GET);
}
