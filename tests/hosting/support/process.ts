import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { ROOT } from '@/server/setup/root.mjs';

const isSetting = (name) => /^(MUSTER_|DISCORD_|NEXTAUTH_|PORT$|DATABASE_URL$)/.test(name);

/** This process's environment, less whatever would point Muster at someone's real data. */
export const environmentWith = (settings) => ({
  ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !isSetting(name))),
  // Nothing is left in the real home folder.
  ...(settings.MUSTER_DATA && { MUSTER_MARKS: join(settings.MUSTER_DATA, 'marks') }),
  ...settings,
});

/** A real `muster start` on loopback, from the last build. It keeps its port through restarts. */
export class Muster {
  port = 0;
  /** All that it has written, on either stream. */
  output = '';
  /** What it has written on standard error. */
  log = '';

  constructor(settings, command = join(ROOT, 'server/setup/bin.mjs')) {
    this.settings = settings;
    this.command = command;
  }

  get origin() {
    return `http://127.0.0.1:${this.port}`;
  }

  async start(...flags) {
    const child = spawn(process.execPath, [this.command, 'start', '--port', String(this.port), ...flags], {
      env: environmentWith(this.settings),
    });
    this.child = child;
    this.ended = once(child, 'close');
    for (const stream of [child.stdout, child.stderr]) stream.on('data', (chunk) => (this.output += chunk));
    child.stderr.on('data', (chunk) => (this.log += chunk));
    const from = this.output.length;
    this.port = await new Promise((resolve, reject) => {
      this.ended.then(([code]) =>
        reject(new Error(`Muster exited with ${code}: ${this.output.slice(from)}`)),
      );
      child.stdout.on('data', () => {
        const [, port] = /running at http:\/\/127\.0\.0\.1:(\d+)\n/.exec(this.output.slice(from)) ?? [];
        if (port) resolve(Number(port));
      });
    });
    return this;
  }

  /** Resolves to the exit code. */
  async stop(signal = 'SIGTERM') {
    this.child.kill(signal);
    return (await this.ended)[0];
  }
}
