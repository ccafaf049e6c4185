import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { findBrowser, installBrowser } from './browser.mjs';
import { ROOT } from './root.mjs';
import { prepare } from './steps.mjs';

export const PLAYWRIGHT = 'node_modules/@playwright/test/cli.js';
export const VITEST = 'node_modules/vitest/vitest.mjs';

/** @returns {Promise<void>} */
export async function prepareChecks() {
  await prepare();
  if (!(await findBrowser())) installBrowser();
}

/**
 * Starts a check beside whatever comes next.
 * @param {string} name
 * @param {string[]} command A script and its arguments.
 * @returns {Promise<{ name: string, passed: boolean }>}
 */
export async function startCheck(name, ...command) {
  const [status] = await once(spawn(process.execPath, command, { cwd: ROOT, stdio: 'inherit' }), 'exit');
  return { name, passed: status === 0 };
}

/**
 * Waits for every check. If any failed, it names them, since their output is mixed, and ends this program.
 * @param {ReturnType<typeof startCheck>[]} checks
 * @returns {Promise<void>}
 */
export async function awaitChecks(...checks) {
  const failed = (await Promise.all(checks)).filter(({ passed }) => !passed);
  for (const { name } of failed) console.error(`${name} failed.`);
  if (failed.length > 0) process.exit(1);
}
