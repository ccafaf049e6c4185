import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { PGBOUNCER } from '@/server/setup/postgresql.mjs';
import { newFolder } from '../../cli/support/muster';
import { freePort, runner } from './cluster';

/** Starts PgBouncer on loopback for as long as the test lasts. Resolves to the database's address through it. */
export async function behindPgBouncer(url, settings = '') {
  const [folder, port, address] = [newFolder(), await freePort(), new URL(url)];
  chmodSync(folder, 0o755);
  writeFileSync(join(folder, 'users'), '"muster" ""\n');
  writeFileSync(
    join(folder, 'pgbouncer.ini'),
    `[databases]\n* = host=127.0.0.1 port=${address.port}\n[pgbouncer]\nlisten_addr = 127.0.0.1\nlisten_port = ${port}
unix_socket_dir =\nauth_type = trust\nauth_file = users\n${settings}\n`,
  );
  const child = spawn(PGBOUNCER, ['pgbouncer.ini'], { cwd: folder, ...runner() });
  const ended = once(child, 'close');
  onTestFinished(async () => {
    child.kill('SIGKILL');
    await ended;
  });
  let log = '';
  await new Promise((resolve, reject) => {
    child.stderr.on('data', (chunk) => (log += chunk).includes('process up') && resolve());
    ended.then(() => reject(new Error(log)));
  });
  address.port = port;
  return address.href;
}
