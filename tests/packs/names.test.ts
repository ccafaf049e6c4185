import { expect, it } from 'vitest';
import { parsePack } from '@/lib/packs/inspect';
import { checkPack } from '@/lib/packs/check';
import { findSystem } from '@/lib/systems';

const system = findSystem('hardnova');

it.each([
  ['\u3164', 'can be seen'],
  ['\u202EHuman', 'turns text around'],
])('keeps a row named %j from being published, but still opens a pack that has one', (name, words) => {
  const pack = structuredClone(system.pack);
  pack.tables.species.rows[0].name = name;
  expect(checkPack(system, pack).problems).toEqual([
    { path: ['species', 'rows', 0, 'name'], message: expect.stringContaining(words) },
  ]);
  expect(parsePack(system.packSchema, pack)).toEqual(pack);
});
