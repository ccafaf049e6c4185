// `npm run bench [-- NAME... [OPTION...]]`: runs each NAME.bench.ts of this folder, or all of them, in a process
// of its own, and passes the options on.
import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { cpus } from 'node:os';
import { join } from 'node:path';
import { ROOT } from '../../server/setup/root.mjs';
import { buildApp, install, prepare } from '../../server/setup/steps.mjs';

const SUFFIX = '.bench.ts';

const known = readdirSync(import.meta.dirname)
  .filter((file) => file.endsWith(SUFFIX))
  .map((file) => file.slice(0, -SUFFIX.length));
const args = process.argv.slice(2);
const firstOption = args.findIndex((arg) => arg.startsWith('--'));
const named = firstOption < 0 ? args : args.slice(0, firstOption);
const unknown = named.find((name) => !known.includes(name));
if (unknown) {
  console.error(`There is no benchmark "${unknown}". There are: ${known.join(', ')}.`);
  process.exit(2);
}

await prepare();
install('tests/bench');
await buildApp();
const { build } = await import('esbuild');
console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0]?.model}`);

const { dependencies } = JSON.parse(readFileSync(join(import.meta.dirname, 'package.json'), 'utf8'));

/** A bundle lies outside this folder, so it must name this folder's packages by their full paths. */
const ownPackages = {
  name: 'own-packages',
  setup: ({ onResolve }) =>
    onResolve({ filter: new RegExp(`^(${Object.keys(dependencies).join('|')})(/|$)`) }, ({ path }) => ({
      path: import.meta.resolve(path),
      external: true,
    })),
};

for (const name of named.length > 0 ? named : known) {
  const outfile = join(ROOT, '.build/bench', `${name}.js`);
  await build({
    entryPoints: [join(import.meta.dirname, name + SUFFIX)],
    outfile,
    tsconfig: join(ROOT, 'tsconfig.json'),
    bundle: true,
    format: 'esm',
    platform: 'node',
    packages: 'external',
    plugins: [ownPackages],
  });
  console.log(`\n${name}`);
  const { status } = spawnSync(process.execPath, [outfile, ...args.slice(named.length)], {
    cwd: ROOT,
    stdio: 'inherit',
  });
  if (status !== 0) process.exitCode = 1;
}
