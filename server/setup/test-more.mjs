// `npm run test:more`: the checks that `npm test` leaves out, side by side.
import { awaitChecks, startCheck, PLAYWRIGHT, prepareChecks } from './checks.mjs';
import { buildApp } from './steps.mjs';

await prepareChecks();
await buildApp();
await awaitChecks(
  startCheck('Playwright', PLAYWRIGHT, 'test', '--grep', '@long'),
  startCheck('Prettier', 'node_modules/prettier/bin/prettier.cjs', '--check', '.'),
  startCheck('The package test', 'tests/hosting/tools/run.mjs', 'package'),
);
