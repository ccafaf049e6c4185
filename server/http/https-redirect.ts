import type { IncomingMessage, ServerResponse } from 'node:http';
import type { Settings } from '../settings';

/** A tunnel's address answers on plain HTTP too, where a password would travel in the clear. Returns whether it has redirected. */
export function redirectToHttps(
  { headers, url }: IncomingMessage,
  response: ServerResponse,
  { share, publicOrigin }: Settings,
): boolean {
  if (!share || !publicOrigin || headers['x-forwarded-proto'] !== 'http') return false;
  response.writeHead(308, { location: publicOrigin + url }).end();
  return true;
}
