// Runs one of the TypeScript tools in this folder, on a fresh build: node run.mjs NAME [ARGS]
import { join } from 'node:path';
import { ROOT } from '../../../server/setup/root.mjs';
import { buildApp, prepare } from '../../../server/setup/steps.mjs';
import { exec } from '../../../server/setup/tasks.mjs';

const [name, ...args] = process.argv.slice(2);
await prepare();
if (name === 'kill') await buildApp();

const { build } = await import('esbuild');
// Two folders down, where ROOT expects a bundle to be.
const outfile = join(ROOT, `.build/tools/${name}.js`);
await build({
  absWorkingDir: ROOT,
  entryPoints: [`tests/hosting/tools/${name}.ts`],
  outfile,
  tsconfig: 'tsconfig.json',
  bundle: true,
  format: 'esm',
  platform: 'node',
  packages: 'external',
});
exec(process.execPath, [outfile, ...args], { stdio: 'inherit' });
