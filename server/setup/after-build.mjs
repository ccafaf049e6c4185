import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { brotliCompress, gzip } from 'node:zlib';
import { ROOT } from './root.mjs';

/**
 * @param {string} folder
 * @returns {string[]}
 */
const scriptsIn = (folder) =>
  readdirSync(join(ROOT, folder), { recursive: true, encoding: 'utf8' })
    .filter((name) => name.endsWith('.js'))
    .map((name) => join(ROOT, folder, name));

/**
 * Turbopack loads each package that it does not bundle through a link, such as .next/node_modules/sharp-HASH, and npm
 * packs no links. With the packages' own names in its scripts, the same build runs wherever it is installed.
 * @returns {void}
 */
export function dropPackageLinks() {
  const folder = join(ROOT, '.next/node_modules');
  const links = readdirSync(folder).flatMap((name) =>
    name.startsWith('@') ? readdirSync(join(folder, name)).map((inner) => `${name}/${inner}`) : name,
  );
  for (const path of scriptsIn('.next/server')) {
    const script = readFileSync(path, 'utf8');
    const renamed = links.reduce((text, link) => text.replaceAll(link, link.replace(/-\w+$/, '')), script);
    if (renamed !== script) writeFileSync(path, renamed);
  }
  rmSync(folder, { recursive: true });
}

/** @returns {Promise<void>} */
export async function compressScripts() {
  await Promise.all(
    scriptsIn('.next/static/chunks').map(async (path) => {
      const script = readFileSync(path);
      writeFileSync(`${path}.br`, await promisify(brotliCompress)(script));
      writeFileSync(`${path}.gz`, await promisify(gzip)(script, { level: 9 }));
    }),
  );
}
