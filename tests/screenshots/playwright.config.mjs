import base from '../../playwright.config.mjs';

/** `npm run screenshots` takes the README's pictures, with the browser tests' server and helpers. */
const config = {
  ...base,
  testDir: '.',
  outputDir: '../../test-results',
  projects: [{ testMatch: 'readme.ts' }],
  workers: 1,
};

export default config;
