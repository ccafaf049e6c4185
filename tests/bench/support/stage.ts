import { execFileSync } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { encode } from 'next-auth/jwt';
import { Muster } from '../../hosting/support/process';

const SECRET = randomBytes(32).toString('hex');

/** Gives the work a folder and a way to start servers, and clears both away afterwards. */
export async function onStage(work) {
  const folder = mkdtempSync(join(tmpdir(), 'muster-bench-'));
  const servers = [];
  function serve(data) {
    servers.push(new Muster({ MUSTER_DATA: data, NEXTAUTH_SECRET: SECRET }));
    return servers.at(-1).start();
  }
  try {
    return await work({ folder, serve });
  } finally {
    await Promise.all(servers.map((server) => server.stop('SIGKILL')));
    rmSync(folder, { recursive: true });
  }
}

/** The cookie that signing in would give. A thousand passwords would take minutes to hash. */
export const cookieOf = async (userId, epoch = 0) =>
  `next-auth.session-token=${await encode({ token: { sub: userId, epoch }, secret: SECRET })}`;

/** A server's resident memory. */
export const megabytesOf = ({ child }) =>
  (Number(execFileSync('ps', ['-o', 'rss=', '-p', String(child.pid)])) * 1024) / 1e6;
