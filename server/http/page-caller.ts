import type { AppRouter } from '../features';
import type { Context } from '../trpc/procedures';

// A page that imported the routers would get Next's copy of them, with caches of its own that no command fills.
const shared = globalThis as { musterRouter?: AppRouter };

export function exposeRouter(router: AppRouter): void {
  shared.musterRouter = router;
}

/** The procedures, for a page to call while the server draws it. */
export function pageCaller(context: Context): ReturnType<AppRouter['createCaller']> {
  if (!shared.musterRouter) throw new Error('The web app must be started by `muster start`');
  return shared.musterRouter.createCaller(context);
}
