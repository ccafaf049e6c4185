// Set-up runs before anything is installed, so these files are plain JavaScript that needs only Node.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from './root.mjs';

process.env.NEXT_TELEMETRY_DISABLED = '1';
process.env.CHECKPOINT_DISABLE = '1';

/**
 * Runs a program in the package's folder, and ends this one if it fails. Its output goes to standard error,
 * which keeps standard output for a command's results.
 * @param {string} program
 * @param {string[]} args
 * @param {import('node:child_process').SpawnSyncOptions} [options]
 * @returns {void}
 */
export function exec(program, args, options = {}) {
  const { status, error } = spawnSync(program, args, { cwd: ROOT, stdio: ['ignore', 2, 2], ...options });
  if (status === 0) return;
  console.error(`Failed: ${[program, ...args].join(' ')}${error ? ` (${error.message})` : ''}`);
  process.exit(1);
}

/**
 * Runs the command of an installed package.
 * @param {string} script Its path within node_modules.
 * @param {string[]} args
 * @param {import('node:child_process').SpawnSyncOptions} [options]
 * @returns {void}
 */
export const execTool = (script, args, options) =>
  exec(process.execPath, [join(ROOT, 'node_modules', script), ...args], options);

/**
 * @param {string} path
 * @returns {string[]}
 */
function filesAt(path) {
  if (!statSync(join(ROOT, path)).isDirectory()) return [path];
  return readdirSync(join(ROOT, path))
    .sort()
    .flatMap((name) => filesAt(join(path, name)));
}

/**
 * The file that says what a task's output was made from. Without it, the output is made again.
 * @param {string} name
 * @returns {string}
 */
export const stampOf = (name) => join(ROOT, '.build', `${name}.stamp`);

/**
 * Makes an output unless it was last made from the same inputs. Contents are compared, as git does not keep dates.
 * @param {{ name: string, inputs: string[], output: string }} task
 * @param {() => unknown} make
 * @returns {Promise<void>}
 */
export async function whenStale({ name, inputs, output }, make) {
  const hash = createHash('sha256');
  for (const file of ['package-lock.json', ...inputs].flatMap(filesAt)) {
    hash.update(`${file}\0`).update(readFileSync(join(ROOT, file)));
  }
  const digest = hash.digest('hex');
  const stamp = stampOf(name);
  if (existsSync(join(ROOT, output)) && existsSync(stamp) && readFileSync(stamp, 'utf8') === digest) return;
  mkdirSync(join(ROOT, '.build'), { recursive: true });
  rmSync(stamp, { force: true });
  await make();
  writeFileSync(stamp, digest);
}
