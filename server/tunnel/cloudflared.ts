// Runs Cloudflare's program for a quick tunnel, and reads its log.
import { execFile, spawn } from 'node:child_process';
import { createInterface } from 'node:readline';
import { promisify } from 'node:util';
import { Refusal } from '@/lib/refusal';

const HOW_TO_INSTALL = `Install it, open a new terminal, and start Muster again.
  Windows   winget install --id Cloudflare.cloudflared
  macOS     brew install cloudflared
  Linux     download the .deb or .rpm from https://github.com/cloudflare/cloudflared/releases
If you have it already, set MUSTER_CLOUDFLARED to its path.`;

export async function requireCloudflared(program: string): Promise<void> {
  await promisify(execFile)(program, ['--version']).catch(({ code }: NodeJS.ErrnoException) => {
    const fault = code === 'ENOENT' ? 'was not found' : `would not run (${code})`;
    throw new Refusal(`Sharing needs Cloudflare’s free program, and ${program} ${fault}. ${HOW_TO_INSTALL}`);
  });
}

const FLAGS = [
  // With the host's own config.yml, every request would get that file's 404.
  ['--config', ''],
  // An update restarts it under a new address.
  ['--no-autoupdate'],
  // Otherwise it tries only UDP, which some networks block.
  ['--protocol', 'auto'],
  ['--grace-period', '1s'],
].flat();

/** The address stands alone in a box. Other lines name the terms of use, and api.trycloudflare.com. */
const ADDRESS = /\|\s+(https:\/\/[a-z0-9-]+\.trycloudflare\.com)\s+\|/;
/** The address is logged before there is a connection, and works only after this line. */
const CONNECTED = /Registered tunnel connection/;
/** Cloudflare has dropped the tunnel, as it may while a laptop sleeps. The program would retry for ever. */
const DROPPED = /^\S+ ERR Register tunnel error.*Unauthorized/;
/** Its last words before a failure have no level. */
const ROUTINE = /^\s*$|^\S+ (DBG|INF|WRN) /;

const OPEN_DEADLINE_MS = 60_000;
const STOP_DEADLINE_MS = 3_000;

export interface Cloudflared {
  /** The public address once it works, or none if the program ended first. */
  opened: Promise<string | undefined>;
  /** Why it ended. */
  ended: Promise<string>;
  stop(): Promise<void>;
}

export function runCloudflared(program: string, target: string): Cloudflared {
  // These would turn it into a named tunnel, or change its log.
  const env = { ...process.env };
  for (const name of Object.keys(env)) if (name.startsWith('TUNNEL_')) delete env[name];
  const child = spawn(program, ['tunnel', ...FLAGS, '--url', target], {
    env,
    stdio: ['ignore', 'ignore', 'pipe'],
  });
  const kill = (): void => void child.kill('SIGKILL');
  process.once('exit', kill);

  let why = 'cloudflared stopped.';
  let lastError = '';
  function giveUp(reason: string): void {
    why = reason;
    kill();
  }
  const deadline = setTimeout(() => giveUp('cloudflared did not connect within a minute.'), OPEN_DEADLINE_MS);
  const ended = new Promise<string>((resolve) => {
    child.on('error', ({ message }) => (lastError = message));
    child.once('close', () => {
      clearTimeout(deadline);
      process.off('exit', kill);
      resolve(lastError ? `${why} Its last error was: ${lastError}` : why);
    });
  });
  const connected = new Promise<string>((resolve) => {
    let address: string | undefined;
    let isOpen = false;
    createInterface(child.stderr).on('line', (line) => {
      address ??= ADDRESS.exec(line)?.[1];
      // Once it is open, its errors quote the addresses of requests, which hold tokens.
      if (!isOpen && !ROUTINE.test(line)) lastError = line;
      if (isOpen && DROPPED.test(line)) giveUp('Cloudflare dropped the tunnel.');
      if (address && CONNECTED.test(line)) {
        [isOpen, lastError] = [true, ''];
        clearTimeout(deadline);
        resolve(address);
      }
    });
  });
  return {
    opened: Promise.race([connected, ended.then(() => undefined)]),
    ended,
    async stop() {
      child.kill();
      setTimeout(kill, STOP_DEADLINE_MS).unref();
      await ended;
    },
  };
}
