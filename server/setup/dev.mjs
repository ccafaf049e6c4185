// `npm run dev`: serves a demo. Next reloads the pages on an edit, and this restarts the server when its own code changes.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { rmSync } from 'node:fs';
import { ROOT } from './root.mjs';
import { CLI_BUNDLE, prepare } from './steps.mjs';
import { stampOf } from './tasks.mjs';

await prepare();
const { context } = await import('esbuild');

/** @type {{ child: import('node:child_process').ChildProcess, ended: Promise<unknown> } | undefined} */
let server;
let stopping = false;

/** @returns {Promise<void>} */
async function stopServer() {
  server?.child.kill();
  await server?.ended;
}

/**
 * @param {import('esbuild').BuildResult} result
 * @returns {Promise<void>}
 */
async function restart({ errors }) {
  // The bundle is no longer the one that set-up made.
  rmSync(stampOf('cli'), { force: true });
  if (errors.length > 0) return;
  if (server) console.error('The server’s code has changed. Restarting it.');
  await stopServer();
  if (stopping) return;
  const args = ['--enable-source-maps', 'server/setup/dev-server.mjs', ...process.argv.slice(2)];
  const child = spawn(process.execPath, args, { cwd: ROOT, stdio: 'inherit' });
  server = { child, ended: once(child, 'exit') };
}

const bundler = await context({
  ...CLI_BUNDLE,
  sourcemap: true,
  logLevel: 'warning',
  plugins: [{ name: 'restart', setup: ({ onEnd }) => onEnd(restart) }],
});
await bundler.watch();

await new Promise((resolve) => process.on('SIGINT', resolve).on('SIGTERM', resolve));
stopping = true;
await stopServer();
// Ctrl-C ends esbuild's own process too, so it cannot be asked to stop.
process.exit();
