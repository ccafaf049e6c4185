import { expect, it } from 'vitest';
import { simulate } from '@/lib/lab/simulate';
import { pin } from '@/lib/engine/system';
import { hashOf } from '@/lib/ledger/chain';
import { findSystem } from '@/lib/systems';
import { muster, saved } from './support/muster';

const hardnova = findSystem('hardnova');
const call = (...args) => muster('simulate', 'hardnova', '--seed', '7', '--count', '200', ...args);
const json = async (...args) => JSON.parse((await call('--json', ...args)).stdout);

it('prints the lab’s figures as JSON', async () => {
  const game = pin(hardnova, { events: 'off' });
  expect(await json('--rule', 'events=off')).toEqual({
    format: 'muster-survey',
    version: 1,
    system: 'hardnova',
    seed: '7',
    runs: [
      {
        revision: 2,
        houseRules: game.rules.houseRules,
        pack: hashOf(hardnova.pack),
        ...simulate(game, '7', 200),
      },
    ],
  });
});

it('compares with the same rules but for those given, or with a whole preset', async () => {
  const second = async (...args) => (await json('--rule', 'events=off', ...args)).runs[1].houseRules;
  expect(await second('--vs-rule', 'heroic-skills=5')).toMatchObject({ events: 'off', 'heroic-skills': 5 });
  expect(await second('--vs-preset', 'heroic')).toMatchObject({ events: 'optional', 'heroic-skills': 10 });
});

it('puts the differences in words, or says that there are none', async () => {
  const { status, stdout } = await call('--vs-rule', 'heroic-skills=10');
  expect(status).toBe(0);
  expect(stdout).toContain('A: by the book\nB: heroic-skills=10\n');
  expect(stdout).toContain('- Total of skill levels is higher under B');
  expect((await call('--vs-preset', 'book')).stdout).toContain('No difference is beyond noise');
});

it('compares with another pack', async () => {
  const pack = structuredClone(hardnova.pack);
  pack.tables.species.rows.forEach((row) => (row.off = row.id !== 'human'));
  const { stdout } = await call('--vs-pack', saved(pack));
  expect(stdout).toMatch(/^ {2}Human +\d+\.\d% +100%$/m);
});

it.each([
  [['--count', '0'], 'The count is a whole number'],
  [['--vs-rule', 'luck=on'], 'There is no house rule "luck"'],
  [['--vs-preset', 'epic'], 'There is no preset "epic"'],
])('refuses %j', async (args, sentence) => {
  expect(await call(...args)).toEqual({ status: 2, stdout: '', stderr: expect.stringContaining(sentence) });
});
