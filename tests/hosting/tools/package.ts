// `npm run test:package`: installs Muster outside the checkout, from a tarball and from a git URL, and uses it.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, readdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { ROOT } from '@/server/setup/root.mjs';
import { Playing } from '../../api/support/play';
import { seatTable } from '../support/http';
import { environmentWith, Muster } from '../support/process';

const scratch = mkdtempSync(join(tmpdir(), 'muster-package-'));

const npm = (cwd, ...args) =>
  execFileSync('npm', args, { cwd, encoding: 'utf8', stdio: ['ignore', 'pipe', 2] });

const filesIn = (folder) =>
  readdirSync(folder, { recursive: true }).map((name) => `${name} ${statSync(join(folder, name)).mtimeMs}`);

async function play(server) {
  for (const path of ['/api/health', '/', '/sign-in'])
    assert.equal((await fetch(server.origin + path)).status, 200);
  const assets = (await (await fetch(server.origin)).text()).match(/\/_next\/static\/[\w./-]+\.(js|css)/g);
  for (const path of new Set(assets)) assert.equal((await fetch(server.origin + path)).status, 200);
  const { campaignId, players } = await seatTable(server);
  const { characterId } = await (await Playing.start(players[0], campaignId)).playTo();
  // Printing needs a worker's script and fonts, which are found by path.
  const headers = { cookie: players[0].cookie };
  const pdf = await fetch(`${server.origin}/api/characters/${characterId}/export/pdf`, { headers });
  assert.match(await pdf.text(), /^%PDF/);
  return firstLoad(server, `/characters/${characterId}`, headers);
}

/** The bytes of the scripts that a page names, in gzip. A browser with modules skips the polyfills. */
async function firstLoad({ origin }, path, headers) {
  const page = await (await fetch(origin + path, { headers })).text();
  const named = page.replace(/<script [^>]*noModule[^>]*>/g, '');
  const scripts = new Set(named.match(/static\/chunks\/[\w%.~/-]+\.js/g));
  let bytes = 0;
  for (const script of scripts) {
    const response = await fetch(`${origin}/_next/${script}`, { headers: { 'accept-encoding': 'gzip' } });
    await response.arrayBuffer();
    bytes += Number(response.headers.get('content-length'));
  }
  return bytes;
}

async function tryOut(name, source) {
  const [project, home] = [join(scratch, name), join(scratch, `${name}-home`)];
  for (const folder of [project, home]) mkdirSync(folder);
  writeFileSync(join(project, 'package.json'), '{}');
  npm(
    project,
    'install',
    '--allow-git=all',
    '--prefer-offline',
    '--no-audit',
    '--no-fund',
    '--loglevel=error',
    source,
  );
  const installed = filesIn(join(project, 'node_modules/muster-rpg'));

  const command = join(project, 'node_modules/.bin/muster');
  const settings = { HOME: home, XDG_DATA_HOME: join(home, 'data'), XDG_STATE_HOME: join(home, 'state') };
  const muster = (...args) =>
    execFileSync(command, args, { cwd: home, env: environmentWith(settings), encoding: 'utf8' });
  muster('roll', 'universe', '--format', 'json', '--out', 'rolled.json');
  muster('roll', 'hardnova', '--format', 'pdf', '--out', 'rolled.pdf');
  assert.match(muster('verify', 'rolled.json'), /verified/i);

  const server = await new Muster(settings, command).start();
  try {
    const bytes = await play(server);
    assert(bytes > 50_000 && bytes <= 250_000, `The builder’s first load is ${bytes} bytes.`);
    console.log(`The builder’s first load is ${bytes} bytes.`);
    muster('backup', 'a.backup');
  } finally {
    assert.equal(await server.stop(), 0);
  }
  muster('restore', 'a.backup', '--data', 'restored');
  const [, data] = /Its data is in (.*)/.exec(server.output);
  assert(data.startsWith(home) && existsSync(join(data, 'muster.db')));
  assert.deepEqual(filesIn(join(project, 'node_modules/muster-rpg')), installed);
  console.log(
    `From ${name}: rolls, verifies, serves, backs up and restores, and writes nothing in its package.`,
  );
}

try {
  const tarball = npm(ROOT, 'pack', '--silent', '--pack-destination', scratch).trim();
  console.log(`${tarball} is ${(statSync(join(scratch, tarball)).size / 2 ** 20).toFixed(1)} MB.`);
  await tryOut('tarball', join(scratch, tarball));
  // This installs the last commit, whatever has changed since.
  await tryOut('git', `git+${pathToFileURL(ROOT).href}`);
} finally {
  rmSync(scratch, { recursive: true });
}
