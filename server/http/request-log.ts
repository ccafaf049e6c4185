import type { IncomingMessage, ServerResponse } from 'node:http';
import type { Logger } from 'pino';
import type { SocketCall } from './guarded-socket';

/** Tokens lie in paths and queries, so only a page's first segment, or the names of procedures, are logged. */
export function routeOf(url: string): string {
  const [path = ''] = url.split('?');
  const [shown = ''] =
    /^\/api\/trpc\/[a-z.,]+$/i.exec(path) ?? /^(\/api)?\/[a-z_-]{0,16}(?=\/|$)/.exec(path) ?? [];
  return shown === path ? path : `${shown}/…`;
}

export function logRequest(request: IncomingMessage, response: ServerResponse, log: Logger): void {
  if (!log.isLevelEnabled('debug')) return;
  const { method, url = '' } = request;
  const began = performance.now();
  response.once('close', () => {
    const ms = Math.round(performance.now() - began);
    log.debug({ method, route: routeOf(url), status: response.statusCode, ms }, 'Answered a request.');
  });
}

export function logSocketCall({ path, began }: SocketCall, log: Logger): void {
  if (!log.isLevelEnabled('debug')) return;
  const ms = Math.round(performance.now() - began);
  log.debug({ route: routeOf(`/api/trpc/${path}`), ms }, 'Answered a call on a socket.');
}
