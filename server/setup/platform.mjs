import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from './root.mjs';

/**
 * Whether a version is in a range of the form that `engines` has. No package is installed yet to do it.
 * @param {string} version
 * @param {string} range
 * @returns {boolean}
 */
export function satisfies(version, range) {
  const [major = 0, minor = 0] = version.split('.').map(Number);
  return [...range.matchAll(/(\^|>=)(\d+)\.(\d+)/g)].some(([, kind, first, second]) =>
    major === Number(first) ? minor >= Number(second) : kind === '>=' && major > Number(first),
  );
}

/** @returns {void} */
export function requireNode() {
  const range = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8')).engines.node;
  if (satisfies(process.versions.node, range)) return;
  console.error(
    `Muster cannot run on Node.js ${process.versions.node}: it needs ${range}. Install the LTS version from https://nodejs.org.`,
  );
  process.exit(1);
}

/**
 * What to do about a native library that would not load. Nothing, for any other error.
 * @param {unknown} error
 * @param {{ platform: string, arch: string }} [machine]
 * @returns {string | undefined}
 */
export function missingLibrary(error, { platform, arch } = process) {
  const { code, message } = Object(error);
  if (platform !== 'win32') return undefined;
  if (code === 'ERR_DLOPEN_FAILED')
    return 'Muster needs the Microsoft Visual C++ runtime. Install it from https://aka.ms/vs/17/release/vc_redist.x64.exe, and try again.';
  if (arch !== 'x64' && /@libsql\/win32/.test(message))
    return `Muster’s database has no build for ${arch} Node.js on Windows. Install the x64 version from https://nodejs.org, which runs on ARM too, delete node_modules, and try again.`;
  return undefined;
}

/**
 * Ends the program with a sentence for such a library, and passes any other error on.
 * @param {unknown} error
 * @returns {never}
 */
export function exitIfLibraryMissing(error) {
  const sentence = missingLibrary(error);
  if (!sentence) throw error;
  console.error(sentence);
  process.exit(1);
}
