import { existsSync } from 'node:fs';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { join } from 'node:path';
import { ROOT } from '../setup/root.mjs';

const SCRIPT = /^\/_next\/(static\/chunks\/(?:[\w%-]+\/)*[\w.~-]+\.js)$/;

/** Smallest first. Browsers take Brotli only over HTTPS and from localhost. */
const COPIES = [
  { encoding: 'br', accepted: /\bbr\b/, suffix: '.br' },
  { encoding: 'gzip', accepted: /\bgzip\b/, suffix: '.gz' },
];

/** Turns a request for a script into one for a copy that the build compressed. Next would gzip it afresh each time. */
export function preferCompressed(request: IncomingMessage, response: ServerResponse): void {
  const [, path] = SCRIPT.exec(request.url ?? '') ?? [];
  const copy = COPIES.find(({ accepted }) => accepted.test(request.headers['accept-encoding'] ?? ''));
  if (!path || !copy || request.method !== 'GET') return;
  const file = join(ROOT, '.next', path.replaceAll('%5B', '[').replaceAll('%5D', ']'));
  if (!existsSync(file + copy.suffix)) return;
  request.url += copy.suffix;
  response.setHeader('content-type', 'text/javascript; charset=utf-8');
  response.setHeader('content-encoding', copy.encoding);
  response.setHeader('vary', 'accept-encoding');
}
