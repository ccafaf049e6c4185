import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { inDialect } from '../../prisma/tools/dialects.mjs';
import { compressScripts, dropPackageLinks } from './after-build.mjs';
import { exitIfLibraryMissing, requireNode } from './platform.mjs';
import { ROOT } from './root.mjs';
import { exec, execTool, whenStale } from './tasks.mjs';

export const CLI = '.build/cli/main.js';

/**
 * @param {string} lockfile
 * @returns {Record<string, { version?: string, optional?: boolean }>}
 */
function packagesIn(lockfile) {
  const path = join(ROOT, lockfile);
  return existsSync(path) ? JSON.parse(readFileSync(path, 'utf8')).packages : {};
}

/**
 * Installs what a folder's lockfile names, unless it is there.
 * @param {string} folder
 * @returns {void}
 */
export function install(folder) {
  const installed = packagesIn(join(folder, 'node_modules/.package-lock.json'));
  const current = Object.entries(packagesIn(join(folder, 'package-lock.json'))).every(
    ([path, { version, optional }]) => path === '' || optional || installed[path]?.version === version,
  );
  if (current) return;
  console.error('Installing packages. This takes a minute, once.');
  // No dependency needs its install script, and Prisma's would download an engine that is never used.
  const args = ['ci', '--ignore-scripts', '--include=dev', '--no-audit', '--no-fund', '--loglevel=error'];
  exec('npm', args, { cwd: join(ROOT, folder), shell: process.platform === 'win32' });
}

/** In this order, since one folder lies in the other. */
const CLIENTS = /** @type {const} */ ([
  ['sqlite', 'server/db/generated'],
  ['postgresql', 'server/db/generated/postgresql'],
]);

/** @returns {Promise<void>} */
const generateClients = () =>
  whenStale({ name: 'client', inputs: ['prisma/schema.prisma'], output: CLIENTS[1][1] }, () => {
    console.error('Generating the database clients.');
    const schema = readFileSync(join(ROOT, 'prisma/schema.prisma'), 'utf8');
    // Prisma checks that its native engine exists, though generating never runs it: any file will do.
    const env = { ...process.env, PRISMA_SCHEMA_ENGINE_BINARY: process.execPath };
    for (const [dialect, folder] of CLIENTS) {
      rmSync(join(ROOT, folder), { recursive: true, force: true });
      const path = `.build/${dialect}.prisma`;
      const generator = `generator client {\n  provider = "prisma-client"\n  output = "../${folder}"\n}\n`;
      writeFileSync(join(ROOT, path), `${inDialect(schema, dialect)}\n${generator}`);
      execTool('prisma/build/index.js', ['generate', '--schema', path, '--no-hints'], { env });
    }
  });

/**
 * Gives each game file in `lib` a module beside it that exports its text, since no one way to import text suits the two
 * bundlers and the two test runners.
 * @returns {void}
 */
export function wrapGameFiles() {
  const files = readdirSync(join(ROOT, 'lib'), { recursive: true, encoding: 'utf8' });
  for (const path of files.filter((file) => file.endsWith('.yaml')).map((file) => join(ROOT, 'lib', file))) {
    // Git may have changed the line ends, and the text is hashed.
    const text = JSON.stringify(readFileSync(path, 'utf8').replaceAll('\r\n', '\n'));
    writeFileSync(path.replace(/yaml$/, 'text.ts'), `const text: string = ${text};\nexport default text;\n`);
  }
}

/** @type {import('esbuild').BuildOptions} */
export const CLI_BUNDLE = {
  absWorkingDir: ROOT,
  entryPoints: { main: 'server/cli/main.ts', 'print-worker': 'server/exports/print-worker.ts' },
  outdir: '.build/cli',
  bundle: true,
  splitting: true,
  format: 'esm',
  platform: 'node',
  packages: 'external',
};

/** @returns {Promise<void>} */
const bundleCli = () =>
  whenStale({ name: 'cli', inputs: ['lib', 'server'], output: CLI }, async () => {
    const { build } = await import('esbuild');
    rmSync(join(ROOT, '.build/cli'), { recursive: true, force: true });
    await build(CLI_BUNDLE);
  });

/**
 * Readies all but the web app.
 * @returns {Promise<void>}
 */
export async function prepare() {
  requireNode();
  install('.');
  await generateClients();
  wrapGameFiles();
  await bundleCli();
}

/** @returns {Promise<void>} */
export function buildApp() {
  const inputs = ['app', 'lib', 'server', 'next.config.mjs', 'postcss.config.mjs', 'tsconfig.json'];
  return whenStale({ name: 'app', inputs, output: '.next/BUILD_ID' }, async () => {
    // The build's tools need the same runtime on Windows, and would fail with no word of why.
    await import('libsql').catch(exitIfLibraryMissing);
    console.error(
      'Building the web app. This takes a minute, and is needed again only when the code changes.',
    );
    execTool('next/dist/bin/next', ['build'], { env: { ...process.env, NODE_ENV: 'production' } });
    dropPackageLinks();
    return compressScripts();
  });
}
