import { fileURLToPath } from 'node:url';

/** The package's folder. The bundle of the command line, in .build/cli, lies as deep in it as this file. */
export const ROOT = fileURLToPath(new URL('../..', import.meta.url));
