// The `muster` command in a checkout: sets up whatever is missing or stale, then runs the real thing.
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { exitIfLibraryMissing } from './platform.mjs';
import { ROOT } from './root.mjs';
import { buildApp, CLI, prepare } from './steps.mjs';

await prepare();

/** @type {typeof import('../cli/main')} */
const { main } = await import(pathToFileURL(join(ROOT, CLI)).href);

// npm runs scripts in the package's folder, but paths on the command line are meant from where it was typed.
process.chdir(process.env.INIT_CWD ?? '.');
process.exitCode = await main(process.argv.slice(2), { beforeStart: buildApp, checkout: true }).catch(
  exitIfLibraryMissing,
);
