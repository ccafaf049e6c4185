import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { appendFileSync, chownSync, mkdtempSync, rmSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { POSTGRESQL } from '@/server/setup/postgresql.mjs';

export async function freePort() {
  const probe = createServer();
  await once(probe.listen(0, '127.0.0.1'), 'listening');
  const { port } = probe.address();
  await once(probe.close(), 'close');
  return port;
}

/** PostgreSQL and PgBouncer refuse to run as root. */
export function runner() {
  if (process.getuid?.() !== 0) return {};
  const id = (flag) => Number(execFileSync('id', [flag, 'nobody']));
  return { uid: id('-u'), gid: id('-g') };
}

/** A PostgreSQL server of the tests' own, on loopback, in a temporary folder. */
export class Cluster {
  folder = mkdtempSync(join(tmpdir(), 'muster-postgresql-'));
  #as = runner();
  #running = false;

  /** Syncing matters only if the machine itself fails, which no test arranges. `files` go in its folder, and add to its postgresql.conf. */
  static async create(files = {}) {
    const cluster = new Cluster();
    const { uid, gid } = cluster.#as;
    if (uid !== undefined) chownSync(cluster.folder, uid, gid);
    cluster.#run('initdb', '--username=muster', '--auth=trust', '--encoding=UTF8', '--locale=C', '--no-sync');
    const port = await freePort();
    appendFileSync(
      join(cluster.folder, 'postgresql.conf'),
      `port = ${port}\nlisten_addresses = '127.0.0.1'\nunix_socket_directories = ''\nfsync = off\nautovacuum = off\njit = off\nmax_connections = 300\n`,
    );
    if (files['pg_hba.conf']) rmSync(join(cluster.folder, 'pg_hba.conf'));
    for (const [name, text] of Object.entries(files)) {
      appendFileSync(join(cluster.folder, name), text, { mode: 0o600 });
      if (uid !== undefined) chownSync(join(cluster.folder, name), uid, gid);
    }
    cluster.url = `postgresql://muster@127.0.0.1:${port}/postgres`;
    cluster.start();
    return cluster;
  }

  #run(program, ...args) {
    execFileSync(join(POSTGRESQL, program), ['-D', this.folder, ...args], {
      ...this.#as,
      cwd: this.folder,
      stdio: 'pipe',
    });
  }

  start() {
    this.#run('pg_ctl', 'start', '--wait', '--log=server.log');
    this.#running = true;
  }

  /** As a crash would, with no word to its clients. */
  stop() {
    this.#run('pg_ctl', 'stop', '--wait', '--mode=immediate');
    this.#running = false;
  }

  dispose() {
    if (this.#running) this.stop();
    rmSync(this.folder, { recursive: true });
  }
}
