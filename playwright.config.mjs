import { defineConfig } from '@playwright/test';
import { findBrowser } from './server/setup/browser.mjs';

export default defineConfig({
  testDir: 'tests/browser',
  // The longest test goes first, or one worker would run it while the others had nothing left to do.
  projects: [
    { name: 'story', testMatch: 'story.spec.ts' },
    { name: 'parts', testMatch: '*.spec.ts', testIgnore: 'story.spec.ts' },
  ],
  fullyParallel: true,
  // A test spends much of its time waiting, as after each press for the guard against double taps.
  workers: 4,
  forbidOnly: true,
  reporter: 'list',
  // Only guards against hangs: a busy machine must not fail a test.
  timeout: 600_000,
  expect: { timeout: 30_000 },
  use: {
    actionTimeout: 30_000,
    // With no GPU, painting is much of a test's time.
    deviceScaleFactor: 0.5,
    screenshot: 'only-on-failure',
    launchOptions: {
      executablePath: await findBrowser(),
      args: [
        '--disable-gpu',
        '--disable-quic',
        '--disable-background-networking',
        '--disable-component-update',
        '--disable-sync',
        '--no-proxy-server',
        // Like a home server's address, lan.test is not a secure context. No other name leads anywhere.
        '--host-resolver-rules=MAP lan.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1',
      ],
    },
  },
});
