import { existsSync } from 'node:fs';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { join } from 'node:path';
import { ROOT } from '../setup/root.mjs';

const SCRIPT = /^\/_next\/(static\/chunks\/(?:[\w%-]+\/)*[\w.~-]+\.js)$/;

/** Turns a request for a script into one for the Brotli copy that the build made. Next alone offers only gzip. */
export function preferBrotli(request: IncomingMessage, response: ServerResponse): void {
  const [, path] = SCRIPT.exec(request.url ?? '') ?? [];
  if (!path || request.method !== 'GET' || !/\bbr\b/.test(request.headers['accept-encoding'] ?? '')) return;
  if (!existsSync(join(ROOT, '.next', `${path.replaceAll('%5B', '[').replaceAll('%5D', ']')}.br`))) return;
  request.url += '.br';
  response.setHeader('content-type', 'text/javascript; charset=utf-8');
  response.setHeader('content-encoding', 'br');
  response.setHeader('vary', 'accept-encoding');
}
