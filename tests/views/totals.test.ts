import { createElement } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import { describe, expect, it } from 'vitest';
import { RollCard } from '@/app/_features/character/roll-card';
import { sumInWords } from '@/lib/dice/sum';
import { pin } from '@/lib/engine/system';
import { logOf } from '@/lib/views/log';
import { novarion } from '@/lib/systems/novarion';
import { entriesInWords } from '@/server/features/webhook/wording';
import { Table } from '../engine/support/table';
import { BENCH } from '../systems/novarion/bench';
import { playOn, VETERAN } from '../systems/novarion/ledger';

it.each([
  [[4], 4, '4'],
  [[4], 0, '4 − 4 = 0'],
  [[1], -2, '1 − 3 = −2'],
  [[3, 4], 7, '3 + 4 = 7'],
  [[1, 1], 1, '1 + 1 − 1 = 1'],
  [[5, 2], 5, '5 + 2 − 2 = 5'],
  [[6, 6], 14, '6 + 6 + 2 = 14'],
])('faces of %j that come to %i read "%s"', (faces, total, words) => {
  expect(sumInWords({ faces, total })).toBe(words);
});

it.each([
  [[3, 5], { digits: 2 }, 35, '30 + 5 = 35'],
  [[3, 5], { digits: 2 }, 37, '30 + 5 + 2 = 37'],
  [[4], { times: 10 }, 40, '4 × 10 = 40'],
  [[3, 4], { times: 10 }, 69, '(3 + 4) × 10 − 1 = 69'],
  [[5, 2, 6], { keep: { count: 2, end: 'highest' } }, 11, '5 + 6 = 11 (dropped: 2)'],
  [[17, 4], { keep: { count: 1, end: 'lowest' } }, 4, '4 (dropped: 17)'],
])('faces of %j read as %j that come to %i read "%s"', (faces, reading, total, words) => {
  expect(sumInWords({ faces, reading, total })).toBe(words);
});

describe('1 and 1 at −1 for a failed Entry', () => {
  const script = {
    ...VETERAN,
    polity: 'home',
    'attributes/array': { str: 2, dex: 3, con: 4, int: 5, wis: 1, cha: 6 },
    'term/1/career/1': 'guard',
    'term/1/entry/1': 2,
    'term/1/career/2': 'clerk',
    'term/1/entry/2': 2,
  };
  const table = playOn(new Table(pin(novarion, {}, BENCH)), script, 'term/1/career/3');
  const log = logOf(table.character, {});

  it('shows its modifier and total on its card', () => {
    expect(renderToStaticMarkup(createElement(RollCard, { line: log.at(-1) }))).toContain('−1 = 1');
  });

  it('is posted with them', () => {
    expect(entriesInWords(log, log.length - 1, 'Ada')[0].replaceAll('\\', '')).toContain(
      '2d6: 1 + 1 − 1 = 1 →',
    );
  });
});
