import { dirname, join } from 'node:path';
import { ESLint } from 'eslint';
import { describe, expect, it } from 'vitest';
import { ROOT } from '@/server/setup/root.mjs';
import { BUILT_IN } from '@/tests/engine/support/systems';

const eslint = new ESLint({ cwd: ROOT });

/** The rules that the code would break if it stood in a file at that path. */
async function broken(path, code) {
  const [{ messages }] = await eslint.lintText(`${code}\n`, { filePath: join(ROOT, path) });
  return messages.map(({ ruleId, message }) => ruleId ?? message);
}

describe('imports', () => {
  const UPWARD = ['muster/layers'];
  const importing = (module) => `export * from '@/${module}';`;

  /** Each list has one module from each of several layers, from the top down. */
  it.each([
    ['the kit', ['lib/systems/hardnova/index', 'lib/kit/index', 'lib/engine/run']],
    ['the top level', ['app/inbox/page', 'server/db/store', 'lib/dice/roll']],
    [
      'lib',
      [
        'systems/hardnova/index',
        'views/log',
        'packs/check',
        'lab/autoplay',
        'engine/replay',
        'ledger/chain',
        'dice/roll',
      ].map((path) => `lib/${path}`),
    ],
    [
      'server',
      [
        'cli/main',
        'http/serve',
        'auth/options',
        'features/rules/systems',
        'trpc/procedures',
        'access/seats',
        'db/store',
      ].map((path) => `server/${path}`),
    ],
    [
      'the server’s features',
      ['account/router', 'campaign/router', 'play/router', 'character/router', 'rules/systems'].map(
        (path) => `server/features/${path}`,
      ),
    ],
    [
      'the pages',
      [
        'app/inbox/page',
        ...[
          'character-page/ledger',
          'builder/builder',
          'review/requests',
          'character/labels',
          'ui/button',
          'client/api',
        ].map((path) => `app/_features/${path}`),
      ],
    ],
  ])('point down, never up, in %s', async (_, modules) => {
    const code = modules.map(importing).join('\n');
    for (const [depth, module] of modules.entries()) {
      const filePath = join(ROOT, dirname(module), 'probe.ts');
      const [{ messages }] = await eslint.lintText(code, { filePath });
      const refused = messages
        .filter(({ ruleId }) => ruleId === UPWARD[0])
        .map(({ line }) => modules[line - 1]);
      expect(refused, module).toEqual(modules.slice(0, depth));
    }
  });

  it.each([
    "export * from '../engine/replay';",
    "export type { Game } from '@/lib/engine/system';",
    "export const later = import('@/lib/engine/replay');",
  ])('cannot point up as %s', async (code) =>
    expect(await broken('lib/dice/probe.ts', code)).toEqual(UPWARD),
  );

  it.each([
    ['lib/systems/hardnova', 'lib/systems/universe'],
    ['server/features/play', 'server/features/review/router'],
    ['app/_features/lab', 'app/_features/pack/editor'],
  ])('do not join two folders of one layer, such as %s and %s', async (folder, module) =>
    expect(await broken(`${folder}/probe.ts`, importing(module))).toEqual(UPWARD),
  );

  it.each(['server/unlisted', 'server/features/unlisted', 'app/_features/unlisted'])(
    'need a new folder such as %s to be given a layer',
    async (folder) => {
      const module = folder.startsWith('app') ? 'app/_features/ui/button' : 'server/features/rules/systems';
      const [{ messages }] = await eslint.lintText(importing(module), {
        filePath: join(ROOT, folder, 'probe.ts'),
      });
      expect(messages.map(({ message }) => message)).toEqual([
        expect.stringContaining(`${folder} is in no layer`),
      ]);
    },
  );

  it('do not take a page to the database', async () => {
    expect(await broken('app/probe.ts', importing('server/db/store'))).toEqual([
      'import/no-restricted-paths',
    ]);
  });
});

describe('an import cycle', () => {
  const CYCLE = ['muster/no-cycle'];

  it.each([
    "export * from './chain';",
    "export type { Fault } from './audit';",
    "export const later = import('@/lib/ledger/chain');",
    "export * from './entries';",
  ])('is refused: %s', async (code) => {
    expect(await broken('lib/ledger/entries.ts', code)).toEqual(CYCLE);
    expect(await broken('lib/ledger/probe.ts', code)).toEqual([]);
  });

  it('is found through other files, and named', async () => {
    const filePath = join(ROOT, 'lib/ledger/chain.ts');
    const [{ messages }] = await eslint.lintText("export * from './valid-entries';", { filePath });
    const files = ['chain', 'valid-entries', 'audit', 'chain'].map((name) => `lib/ledger/${name}.ts`);
    expect(messages.map(({ message }) => message)).toEqual([`Import cycle: ${files.join(' → ')}`]);
  });

  it('is allowed among the parts of the pack editor’s recursive form, and no other file may join it', async () => {
    const code = "export * from './fields';";
    expect(await broken('app/_features/pack/grid.tsx', code)).toEqual([]);
    expect(await broken('app/_features/pack/inputs.tsx', code)).toEqual(CYCLE);
  });
});

it.each([
  'export const read = (sql) => sql`SELECT 1`;',
  'export const read = (db) => db.$queryRawUnsafe(1);',
  'export const read = (db) => db.direct;',
  'export const write = (tx) => tx.entry.createMany();',
  'export const write = (tx) => tx.ledger.update();',
])('keeps SQL and writes to a ledger in server/db: %s', async (code) => {
  expect(await broken('server/features/play/probe.mjs', code)).toEqual(['no-restricted-syntax']);
  expect(await broken('server/db/probe.mjs', code)).toEqual([]);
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

  it.each(BUILT_IN.map(({ id }) => id))('such as %s stays in lib/systems', async (id) => {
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
