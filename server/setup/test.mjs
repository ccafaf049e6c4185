// `npm test`: set-up, then the checks, with those in a browser last.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { findBrowser, installBrowser } from './browser.mjs';
import { POSTGRESQL } from './postgresql.mjs';
import { ROOT } from './root.mjs';
import { buildApp, prepare } from './steps.mjs';
import { execTool } from './tasks.mjs';

await prepare();
if (!(await findBrowser())) installBrowser();

/** @type {import('node:child_process').SpawnSyncOptions} */
const shown = { stdio: 'inherit' };

/**
 * Starts a tool beside whatever comes next, and resolves to whether it passed.
 * @param {string} script
 * @param {string[]} args
 * @returns {Promise<boolean>}
 */
async function passes(script, args) {
  const tool = spawn(process.execPath, [join(ROOT, 'node_modules', script), ...args], {
    cwd: ROOT,
    ...shown,
  });
  const [status] = await once(tool, 'exit');
  return status === 0;
}

/** The compiler in its native build, which takes an eighth of the time. ESLint and Next still need the older one. */
const TSC = 'typescript-native/bin/tsc';

const linted = passes('eslint/bin/eslint.js', ['--max-warnings', '0']);
await buildApp();
const checked = [linted, passes(TSC, []), passes('vitest/vitest.mjs', ['run'])];
if ((await Promise.all(checked)).includes(false)) process.exit(1);
execTool('@playwright/test/cli.js', ['test', '--grep-invert', '@long'], shown);
if (!POSTGRESQL) console.error('Skipped the tests on PostgreSQL, whose server is not installed.');
