// `npm test`: set-up, then every check, cheapest first.
import { findBrowser, installBrowser } from './browser.mjs';
import { POSTGRESQL } from './postgresql.mjs';
import { buildApp, prepare } from './steps.mjs';
import { execTool } from './tasks.mjs';

await prepare();
if (!(await findBrowser())) installBrowser();

/** @type {import('node:child_process').SpawnSyncOptions} */
const shown = { stdio: 'inherit' };

execTool('prettier/bin/prettier.cjs', ['--check', '.'], shown);
execTool('eslint/bin/eslint.js', ['--max-warnings', '0'], shown);
await buildApp();
execTool('typescript/bin/tsc', [], shown);
execTool('vitest/vitest.mjs', ['run'], shown);
execTool('@playwright/test/cli.js', ['test'], shown);
if (!POSTGRESQL) console.error('Skipped the tests on PostgreSQL, whose server is not installed.');
