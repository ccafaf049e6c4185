import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { removeClosed } from '@/server/db/remove';

const isSetting = (name) => /^(MUSTER_|DISCORD_|NEXTAUTH_|PORT$|DATABASE_URL$)/.test(name);

const byPort = new Map();

/** The server whose page this is. */
export const serverOf = (page) => byPort.get(Number(new URL(page.url()).port));

/** A real `muster start`, on a free port and an empty data folder. */
export class Server {
  data = mkdtempSync(join(tmpdir(), 'muster-'));
  port = 0;
  output = '';
  child;

  constructor(
    private env = {},
    private flags = [],
  ) {}

  /** The name by which the browser reaches it: plain HTTP, and not localhost. */
  get origin() {
    return `http://lan.test:${this.port}`;
  }

  get loopback() {
    return `http://127.0.0.1:${this.port}`;
  }

  async start() {
    const args = ['server/setup/muster.mjs', 'start', '--port', String(this.port), '--data', this.data];
    const inherited = Object.fromEntries(Object.entries(process.env).filter(([name]) => !isSetting(name)));
    this.child = spawn(process.execPath, [...args, ...this.flags], {
      env: { ...inherited, MUSTER_MARKS: join(this.data, 'marks'), ...this.env },
      stdio: ['ignore', 'pipe', 'inherit'],
    });
    this.output = '';
    this.port = await new Promise((resolve, reject) => {
      this.child.once('exit', (code) => reject(new Error(`The server exited with ${code}`)));
      this.child.stdout.on('data', (chunk) => {
        this.output += chunk;
        const [, port] = /running at http:\/\/127\.0\.0\.1:(\d+)\n.*\n.*\n/.exec(this.output) ?? [];
        if (port) resolve(Number(port));
      });
    });
    byPort.set(this.port, this);
    return this;
  }

  /** Resolves to the exit code. */
  async stop() {
    if (this.child.exitCode === null) {
      this.child.kill('SIGTERM');
      await once(this.child, 'exit');
    }
    return this.child.exitCode;
  }

  async dispose() {
    await this.stop();
    await removeClosed(this.data);
  }
}
