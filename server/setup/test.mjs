// `npm test`: set-up, then the checks, with those in a browser last.
import { awaitChecks, startCheck, PLAYWRIGHT, prepareChecks, VITEST } from './checks.mjs';
import { findProgram } from './programs.mjs';
import { buildApp } from './steps.mjs';

/** The compiler in its native build, which takes an eighth of the time. ESLint and Next still need the older one. */
const TSC = 'node_modules/typescript-native/bin/tsc';

await prepareChecks();
const linted = startCheck('ESLint', 'node_modules/eslint/bin/eslint.js', '--max-warnings', '0');
await buildApp();
await awaitChecks(linted, startCheck('tsc', TSC), startCheck('Vitest', VITEST, 'run', '--project', 'main'));
await awaitChecks(startCheck('Playwright', PLAYWRIGHT, 'test', '--grep-invert', '@long'));
for (const name of ['Caddy', 'nginx'])
  if (!findProgram(name.toLowerCase()))
    console.error(`Skipped the tests behind ${name}, which is not installed.`);
