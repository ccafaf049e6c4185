import { describe, expect, test } from 'vitest';
import { play } from './support';

const traits = {
  Stats: { each: [{ name: 'Str', story: 'Grew strong.' }, 'Dex'], start: 7, modifier: 'score - 7' },
  Skills: { each: [{ name: 'Pilot', story: 'Flew.' }, 'Fix'], untrained: -3 },
  Gear: { 'list of': [{ name: 'Rope', story: 'Found a rope.' }] },
};
const tables = {
  Jobs: [
    { name: 'Scout', entry: 'Dex 7+', pay: 100 },
    { name: 'Clerk', entry: '10+' },
    { name: 'Drifter', story: 'Drifted.' },
  ],
};
const life = (steps, replies?) => play({ dice: '2d6', traits, tables, steps }, replies);
const ENTRY = { check: 'Entry', target: 'job.entry' };

test.each([
  ['"a" & 1 + 2 & Scout', 'a3Scout'],
  ['"Cr" & 2000 * 6', 'Cr12,000'],
  ['nothing & "b"', 'b'],
  ['"a" & "b" = "ab"', 'yes'],
  ['each([0, 1, 2, 3, 4, -1], cycle(["a", "b", "c"], it))', 'c, a, b, c, a and b'],
  ['cycle([], 2) or "empty"', 'empty'],
])('%s comes to %s', (formula, words) => {
  expect(life([{ tell: `{${formula}}` }]).story).toEqual([words]);
});

describe('odds()', () => {
  test('gives a check’s chance for each row of a pick, and so steers the automatic player', () => {
    const pick = { pick: 'Jobs', as: 'job', favour: 'odds("Entry") or 5' };
    // 21 and 6 of the 36 ways.
    expect(life([pick, ENTRY]).prompt.options.map(({ weight }) => weight)).toEqual([58, 17, 5]);
  });

  test('is a fault for a title that no check has, and for a check that needs its own odds', () => {
    expect(life([{ tell: '{odds("Exit")}' }]).prompt.help).toContain('No check has the title "Exit".');
    expect(life([{ check: 'Loop', target: 'odds("Loop")' }]).prompt.help).toContain('leads back to itself');
  });
});

describe('a pick', () => {
  test('previews the selected row, without the figures that come to nothing', () => {
    const { prompt } = life([
      { pick: 'Jobs', as: 'job', preview: { Pay: '{it.pay}', Entry: '{job.entry}' } },
    ]);
    expect(prompt.preview('clerk')).toEqual([
      { kind: 'facts', title: 'Clerk', rows: [{ label: 'Entry', value: '10+' }] },
    ]);
    expect(prompt.preview('drifter')).toEqual([]);
  });

  test('among scores says where each stands', () => {
    const { prompt } = life(['Pilot', { pick: 'Raise', from: ['Str', 'Pilot', 'Fix'] }]);
    expect(prompt.options.map(({ detail }) => detail)).toEqual(['Now 7.', 'Now at level 1.', undefined]);
  });
});

test('a choice of losses is asked as one, and rolls its dice in the same press', () => {
  const steps = ['-d6 Str or -2 Dex'];
  expect(life(steps).prompt).toMatchObject({
    title: 'Which do you lose?',
    options: [
      { detail: 'Now 7.', rollStep: 'str' },
      { detail: 'Now 7.', rollStep: undefined },
    ],
  });
  expect(life(steps, { choice: '1-d6-str' }).prompt).toMatchObject({ step: 'str', title: 'Str lost' });
});

describe('a row’s story', () => {
  test('is told once for a score or a thing, and each time for any other row', () => {
    expect(life(['Pilot, Pilot, Rope, Rope, Drifter, Drifter']).story).toEqual([
      'Flew.',
      'Found a rope.',
      'Drifted.',
      'Drifted.',
    ]);
  });

  test('waits until a score is raised', () => {
    expect(life(['Pilot-0', '-1 Str', { tell: 'Then.' }, 'Pilot']).story).toEqual(['Then.', 'Flew.']);
  });

  test('gives way to the line of a step that spends points', () => {
    const spend = { spend: 'Stats', points: 1 };
    expect(life([spend], { stats: { str: 1 } }).story).toEqual(['Grew strong.']);
    expect(life([{ ...spend, tell: 'Healed.' }], { stats: { str: 1 } }).story).toEqual(['Healed.']);
  });
});
