import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { exec, execTool } from './tasks.mjs';

/** The headless shell comes first, since it runs the tests in much less time. */
const NAMES = [
  'chromium-headless-shell',
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
];

/**
 * The browser for the tests: the one in MUSTER_TEST_BROWSER, one on the PATH, or Playwright's own.
 * @returns {Promise<string | undefined>}
 */
export async function findBrowser() {
  if (process.env.MUSTER_TEST_BROWSER) return process.env.MUSTER_TEST_BROWSER;
  const { chromium } = await import('@playwright/test');
  const folders = (process.env.PATH ?? '').split(delimiter);
  const onPath = NAMES.flatMap((name) => folders.map((folder) => join(folder, name)));
  return [...onPath, chromium.executablePath()].find((path) => existsSync(path));
}

/** @returns {void} */
export function installBrowser() {
  console.error('Installing Chromium for the browser tests.');
  if (process.getuid?.() !== 0 || !existsSync('/etc/debian_version')) {
    return execTool('@playwright/test/cli.js', ['install', 'chromium']);
  }
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  exec('apt-get', ['update', '-qq'], { env });
  exec('apt-get', ['install', '-y', '-qq', '--no-install-recommends', 'chromium-headless-shell'], { env });
}
