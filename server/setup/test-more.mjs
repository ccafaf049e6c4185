// `npm run test:more`: the checks that `npm test` leaves out.
import { awaitChecks, startCheck, PLAYWRIGHT, prepareChecks, VITEST } from './checks.mjs';
import { PGBOUNCER, POSTGRESQL } from './postgresql.mjs';
import { buildApp } from './steps.mjs';

await prepareChecks();
await buildApp();
if (POSTGRESQL) await awaitChecks(startCheck('Vitest', VITEST, 'run', '--project', 'postgresql'));
await awaitChecks(
  startCheck('Playwright', PLAYWRIGHT, 'test', '--grep', '@long'),
  startCheck('Prettier', 'node_modules/prettier/bin/prettier.cjs', '--check', '.'),
  startCheck('The package test', 'tests/hosting/tools/run.mjs', 'package'),
);
if (!POSTGRESQL) console.error('Skipped the tests on PostgreSQL, whose server is not installed.');
if (!PGBOUNCER) console.error('Skipped the tests behind PgBouncer, which is not installed.');
