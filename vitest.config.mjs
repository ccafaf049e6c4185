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

export default defineConfig({
  resolve: { alias: { '@': fileURLToPath(new URL('.', import.meta.url)) } },
  test: {
    projects: (POSTGRESQL ? [main, postgresql] : [main]).map((test) => ({ extends: true, test })),
    // Loading and warming Prisma costs more than most files' tests, so files share a process.
    isolate: false,
    restoreMocks: true,
    // The tests make much short-lived garbage.
    execArgv: ['--max-semi-space-size=64'],
    // Some tests wait for a server or a timer, so two cores have room for three.
    maxWorkers: Math.max(3, availableParallelism() - 1),
    // No test may reach a database that this shell happens to name.
    env: { DATABASE_URL: '' },
    // Only a guard against hangs: speed is for benchmarks, and a busy machine must not fail a test.
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
