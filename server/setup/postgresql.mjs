import { existsSync, readdirSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { findProgram } from './programs.mjs';

const DEBIAN = '/usr/lib/postgresql';

/** The folder of PostgreSQL's server programs, for the tests, if it is installed. */
export const POSTGRESQL = [
  ...(existsSync(DEBIAN) ? readdirSync(DEBIAN).map((version) => join(DEBIAN, version, 'bin')) : []),
  ...(process.env.PATH ?? '').split(delimiter),
].find((folder) => existsSync(join(folder, 'initdb')) && existsSync(join(folder, 'postgres')));

/** PgBouncer's program, for the tests, if it is installed. */
export const PGBOUNCER = findProgram('pgbouncer');
