// Two ESLint rules. eslint-plugin-import's `no-cycle` would miss every cycle that passes through a type import.

import { readFileSync, statSync } from 'node:fs';
import { join, posix, relative, sep } from 'node:path';
import { LRUCache } from 'lru-cache';
import ts from 'typescript';
import { ROOT } from './root.mjs';

/** @typedef {import('eslint').Rule.RuleModule} Rule */

const ENDINGS = ['.ts', '.tsx', '', '/index.ts', '/index.tsx'];

/** @type {(path: string) => boolean} */
const isFile = (path) => !!statSync(join(ROOT, path), { throwIfNoEntry: false })?.isFile();

/**
 * The project's own files that a module imports, as paths from the root.
 * @param {string} file
 * @param {string} text
 */
const importsIn = (file, text) =>
  ts.preProcessFile(text).importedFiles.flatMap(({ fileName: name, pos }) => {
    if (!/^(@\/|\.)/.test(name)) return [];
    const stem = name.startsWith('@/') ? name.slice(2) : posix.join(posix.dirname(file), name);
    const target = ENDINGS.map((ending) => stem + ending).find(isFile);
    return target ? { target, pos } : [];
  });

/**
 * Entries expire, since an editor keeps ESLint running while files change.
 * @type {LRUCache<string, string[]>}
 */
const importsOnDisk = new LRUCache({
  max: 10_000,
  ttl: 30_000,
  memoMethod: (file) =>
    file.includes('/generated/')
      ? []
      : importsIn(file, readFileSync(join(ROOT, file), 'utf8')).map(({ target }) => target),
});

/**
 * Makes a rule that reports each import for which `problem` returns a message.
 * @param {(file: string, target: string, option: any) => string | undefined} problem
 * @returns {Rule}
 */
const importRule = (problem) => ({
  meta: { type: 'problem', schema: [{ type: 'object' }] },
  create: ({ filename, sourceCode, options, report }) => ({
    Program() {
      const file = relative(ROOT, filename).replaceAll(sep, '/');
      for (const { target, pos } of importsIn(file, sourceCode.text)) {
        const message = problem(file, target, options[0]);
        if (message) report({ loc: sourceCode.getLocFromIndex(pos), message });
      }
    },
  }),
});

/**
 * Compares two files in the deepest folder that holds both, if that folder has layers.
 * @param {string} file
 * @param {string} target
 * @param {Record<string, string[][]>} layersByFolder
 */
function upwardImport(file, target, layersByFolder) {
  let folder = posix.dirname(file);
  while (folder !== '.' && !target.startsWith(`${folder}/`)) folder = posix.dirname(folder);
  const layers = layersByFolder[folder];
  if (!layers) return undefined;
  /** @param {string} path */
  const locate = (path) => {
    const inside = posix.relative(folder, path);
    const name = inside.replace(/\/.*/, '');
    const depths = [inside, name, '*'].map((each) => layers.findIndex((layer) => layer.includes(each)));
    return { name: posix.join(folder, name), depth: depths.find((depth) => depth >= 0) ?? -1 };
  };
  const [from, to] = [locate(file), locate(target)];
  const unlisted = [from, to].find(({ depth }) => depth < 0);
  if (unlisted) return `${unlisted.name} is in no layer. Add it to LAYERS in eslint.config.mjs.`;
  return from.depth < to.depth ? undefined : `${from.name} may not import ${to.name}, which is not below it.`;
}

/**
 * Searches breadth first, so that the message shows the shortest cycle.
 * @param {string} file
 * @param {string} target
 */
function cycleThrough(file, target) {
  const routes = new Map([[target, `${file} → ${target}`]]);
  for (const [reached, route] of routes) {
    if (reached === file) return `Import cycle: ${route}`;
    for (const next of importsOnDisk.memo(reached)) {
      if (!routes.has(next)) routes.set(next, `${route} → ${next}`);
    }
  }
  return undefined;
}

export const importRules = {
  rules: { layers: importRule(upwardImport), 'no-cycle': importRule(cycleThrough) },
};
