import type { IncomingMessage, ServerResponse } from 'node:http';
import { THROTTLES } from '../throttle';

/** Next answers 500 to a URL that it cannot decode, so rewrite that to one that gives a 404. */
export function rewriteBadUrl(request: IncomingMessage): void {
  const [path = ''] = (request.url ?? '').split('?');
  try {
    decodeURIComponent(path);
    new URL(path, 'http://muster');
  } catch {
    request.url = '/not-an-address';
  }
}

/** A refusal may leave a body half read, and the next request on the connection would wait behind the rest. */
export function dropUnreadBody(request: IncomingMessage, response: ServerResponse): void {
  response.once('finish', () => {
    if (request.complete) return;
    request.unpipe().removeAllListeners('readable').removeAllListeners('data');
    // Without a listener, a stream that was flowing already would stop.
    request.on('data', () => undefined).resume();
  });
}

/** Procedures have rates of their own, and the rest of these cost next to nothing. */
const UNCOUNTED = /^\/(api\/trpc\/|api\/health$|_next\/static\/)/;

/** Counts a request for a page or a file. Past the rate, it gives the refusal and resolves to false. */
export async function withinPageRate(
  url: string,
  address: string,
  response: ServerResponse,
): Promise<boolean> {
  try {
    if (!UNCOUNTED.test(url)) await THROTTLES.pages.take(address);
    return true;
  } catch (error) {
    response.writeHead(429, { 'content-type': 'text/plain; charset=utf-8' }).end((error as Error).message);
    return false;
  }
}
