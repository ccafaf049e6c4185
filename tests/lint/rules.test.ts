import { join } from 'node:path';
import { ESLint } from 'eslint';
import { describe, expect, it } from 'vitest';
import { SYSTEMS } from '@/lib/systems';
import { ROOT } from '@/server/setup/root.mjs';

const eslint = new ESLint({ cwd: ROOT });

/** The rules that the code would break if it stood in a file at that path. */
async function broken(path, code) {
  const [{ messages }] = await eslint.lintText(`${code}\n`, { filePath: join(ROOT, path) });
  return messages.map(({ ruleId, message }) => ruleId ?? message);
}

describe('imports', () => {
  /** From the top down, each with a module that is in it. */
  const LAYERS = Object.entries({
    app: 'app/_features/campaign/invite-origins',
    server: 'server/settings',
    'lib/systems': 'lib/systems/index',
    'lib/engine': 'lib/engine/replay',
    'lib/ledger': 'lib/ledger/chain',
    'lib/dice': 'lib/dice/roll',
    lib: 'lib/limits',
  });
  const UPWARD = ['import/no-restricted-paths'];

  it.each(LAYERS.map(([layer], depth) => [layer, depth]))(
    'from %s point down, never up',
    async (layer, depth) => {
      for (const [index, [, module]] of LAYERS.entries()) {
        const rules = await broken(`${layer}/probe.ts`, `export * from '@/${module}';`);
        expect(rules, module).toEqual(index < depth ? UPWARD : []);
      }
    },
  );

  it.each([
    "export * from '../engine/replay';",
    "export type { Game } from '@/lib/engine/system';",
    "export const later = import('@/lib/engine/replay');",
  ])('cannot point up as %s', async (code) =>
    expect(await broken('lib/dice/probe.ts', code)).toEqual(UPWARD),
  );

  it('do not take a page to the database', async () => {
    expect(await broken('app/probe.ts', "export * from '@/server/db/store';")).toEqual(UPWARD);
  });
});

describe('lib is pure', () => {
  it.each([
    ["export * from 'react';", 'no-restricted-imports'],
    ["export * from 'next/server';", 'no-restricted-imports'],
    ["export * from '@prisma/client';", 'no-restricted-imports'],
    ["export * from 'node:fs';", 'no-restricted-imports'],
    ["export { randomBytes } from '@noble/hashes/utils.js';", 'no-restricted-imports'],
    ['export const now = Date.now();', 'no-restricted-globals'],
    ['export const now = new Date();', 'no-restricted-globals'],
    ['export const now = performance.now();', 'no-restricted-globals'],
    ['export const id = crypto.randomUUID();', 'no-restricted-globals'],
    ['export const id = globalThis.crypto.randomUUID();', 'no-restricted-globals'],
    ['export const port = process.env.PORT;', 'no-restricted-globals'],
    ["export const reply = fetch('/');", 'no-restricted-globals'],
    ['export const luck = Math.random();', 'no-restricted-properties'],
    ['export const { random } = Math;', 'no-restricted-properties'],
  ])('and refuses what the server may do: %s', async (code, rule) => {
    expect(await broken('lib/engine/probe.ts', code)).toEqual([rule]);
    expect(await broken('lib/systems/hardnova/probe.ts', code)).toEqual([rule]);
    expect(await broken('server/probe.ts', code)).toEqual([]);
  });

  it.each([
    "export { z } from 'zod';",
    "export { sha256 } from '@noble/hashes/sha2.js';",
    'export const half = Math.floor(3 / 2);',
  ])('and allows %s', async (code) => expect(await broken('lib/engine/probe.ts', code)).toEqual([]));
});

describe('a system’s name', () => {
  const NAMED = ['no-restricted-syntax'];

  it.each(SYSTEMS.map(({ id }) => id))('such as %s stays in lib/systems', async (id) => {
    const code = `export const id = '${id}';`;
    for (const folder of ['app', 'server', 'lib/engine']) {
      expect(await broken(`${folder}/probe.ts`, code), folder).toEqual(NAMED);
    }
    expect(await broken('lib/systems/probe.ts', code)).toEqual([]);
  });

  it.each([
    'export const title = `HardNova ${2}`;',
    'export const isHardNova = true;',
    'export const title = <h1>HardNova 2</h1>;',
    "export * from '@/lib/systems/hardnova';",
  ])('is found in %s', async (code) => expect(await broken('app/probe.tsx', code)).toEqual(NAMED));
});
