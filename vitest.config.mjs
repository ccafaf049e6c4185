import { availableParallelism } from 'node:os';
import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';
import { POSTGRESQL } from './server/setup/postgresql.mjs';

const ON_BOTH = ['tests/{api,hosting}/**/*.test.ts'];
const POSTGRESQL_ONLY = ['tests/**/*.postgresql.test.ts'];

const main = {
  name: 'main',
  include: ['tests/**/*.test.ts'],
  exclude: [...POSTGRESQL_ONLY, 'tests/bench/**'],
};
const postgresql = {
  name: 'postgresql',
  include: [...ON_BOTH, ...POSTGRESQL_ONLY],
  exclude: ['tests/**/*.sqlite.test.ts'],
  globalSetup: 'tests/db/support/shared-cluster.ts',
};

const project = (own) => ({
  resolve: { alias: { '@': fileURLToPath(new URL('.', import.meta.url)) } },
  test: {
    ...own,
    // Loading and warming Prisma costs more than most files' tests, so files share a process.
    isolate: false,
    restoreMocks: true,
    // The tests make much short-lived garbage.
    execArgv: ['--max-semi-space-size=64'],
    // No test may reach a database that this shell happens to name.
    env: { DATABASE_URL: '' },
    // Only a guard against hangs: speed is for benchmarks, and a busy machine must not fail a test.
    testTimeout: 180_000,
    hookTimeout: 180_000,
  },
});

export default defineConfig({
  test: {
    projects: (POSTGRESQL ? [main, postgresql] : [main]).map(project),
    // Tests wait for the disk, a server or a timer, so two cores have room for three. A project that
    // inherited this would ignore --maxWorkers.
    maxWorkers: Math.max(3, availableParallelism() - 1),
  },
});
