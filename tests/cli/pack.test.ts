import { expect, test } from 'vitest';
import { hardnova } from '@/lib/systems/hardnova';
import { edited } from '../packs/support';
import { muster, saved } from './support/muster';

test('an exported pack passes its check', async () => {
  const { stdout: yaml } = await muster('pack', 'export', 'Micronauts');
  expect(yaml).toMatch(/^format: muster-pack\nversion: 1\nsystem: micronauts\nrevision: 2\ntables:\n/);
  expect(await muster('pack', 'check', saved(yaml))).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('a sound Micronauts pack'),
  });
});

test('a pack that fails gets a line for each problem, and the status 1', async () => {
  const pack = edited(hardnova, ({ skills, health }) => {
    skills.rows[0].ability = 'fitnes';
    health.rows[0].boxes = 101;
  });
  const { status, stdout } = await muster('pack', 'check', saved(pack));
  expect([status, ...stdout.trimEnd().split('\n').slice(1)]).toEqual([
    1,
    '  Skills, Athletics, Ability: "fitnes" is not in Abilities. Did you mean Fitness?',
    '  Health tracks, Fatigue, Boxes: This must be from 0 to 100.',
  ]);
});

test.each([
  ['{ [', 'cannot be read as YAML'],
  ['', 'not a Muster pack'],
  ['system: chess', 'There is no system "chess"'],
  ['{ format: muster-pack, version: 2, system: hardnova }', 'only version 1'],
])('the file %j fails, with its cause', async (text, why) => {
  expect(await muster('pack', 'check', saved(text))).toMatchObject({
    status: 1,
    stdout: expect.stringContaining(why),
  });
});

test.each(['pack', 'pack export chess', 'pack check', 'pack check no-such.yaml'])(
  '%s is a wrong call',
  async (call) => {
    expect(await muster(...call.split(' '))).toMatchObject({ status: 2, stdout: '' });
  },
);

test('a pack cannot pass an edited table off as the book’s', async () => {
  const pack = edited(hardnova, ({ figures }) => (figures.rows[0].value = 14));
  const { stdout } = await muster('roll', 'hardnova', '--format', 'json', '--pack', saved(pack));
  expect(JSON.parse(stdout).rules.pack.tables.figures.source).toBe('house');
});
