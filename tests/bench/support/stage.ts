import { execFileSync } from 'node:child_process';
import { randomBytes, randomUUID } from 'node:crypto';
import { mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { removeClosed } from '@/server/db/remove';
import { encode } from 'next-auth/jwt';
import { sessionCookieName } from '../../hosting/support/http';
import { Muster } from '../../hosting/support/process';

const SECRET = randomBytes(32).toString('hex');

/** Each database has its own name for the session's cookie. */
const cookieNames = new Set();

/** Gives the work a folder and a way to start servers, and clears both away afterwards. */
export async function onStage(work) {
  const folder = mkdtempSync(join(tmpdir(), 'muster-bench-'));
  const servers = [];
  async function serve(data, url = '') {
    servers.push(new Muster({ MUSTER_DATA: data, DATABASE_URL: url, NEXTAUTH_SECRET: SECRET }));
    const server = await servers.at(-1).start();
    cookieNames.add(await sessionCookieName(server));
    return server;
  }
  try {
    return await work({ folder, serve });
  } finally {
    await Promise.all(servers.map((server) => server.stop('SIGKILL')));
    cookieNames.clear();
    await removeClosed(folder);
  }
}

/** The cookie that signing in would give. A thousand passwords would take minutes to hash. */
export async function cookieOf(userId, epoch = 0) {
  const token = await encode({ token: { sub: userId, epoch, sid: randomUUID() }, secret: SECRET });
  return [...cookieNames].map((name) => `${name}=${token}`).join('; ');
}

/** A server's resident memory. */
export const megabytesOf = ({ child }) =>
  (Number(execFileSync('ps', ['-o', 'rss=', '-p', String(child.pid)])) * 1024) / 1e6;
