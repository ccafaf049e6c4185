import { expect, test } from 'vitest';
import { checkGame } from '@/lib/language/check';
import example from '@/lib/language/example.text';
import { HEADER } from './support';

const lineOf = (text, words) => text.split('\n').findIndex((line) => line.includes(words)) + 1;
const found = (problems) => problems.map(({ line, message }) => [line, message]);

test('the example is sound, and automatic play reaches all of it', () => {
  expect(checkGame(example)).toEqual({ problems: [], warnings: [], unreached: [], lives: 500 });
});

test('steps and rows that no life reaches are listed by line, and the outermost step alone', () => {
  const text = `${HEADER}traits:
  Grit: 1
house rules:
  Hard: Life is hard.
chapters:
  Life:
    - { gain: -1 Grit, when: Hard }
    - roll: Luck
      dice: d4
    - repeat: Glory
      when: Grit > 5
      times: 2
      steps: [+1 Grit]
    - tell: 'Was {Ranks[1]}.'
    - { set: { Grit: 9 }, when: Grit > 5 }
tables:
  Luck:
    rows:
      - { roll: 1-4, name: Dull }
      - { roll: 5, name: Riches }
  Ranks: [Cadet]
  Unused: [Spare]
`;
  expect(found(checkGame(text).unreached)).toEqual([
    [lineOf(text, 'Glory'), 'No life reached "Glory".'],
    [lineOf(text, 'Grit: 9'), 'No life reached "set: Grit".'],
    [lineOf(text, 'Riches'), 'No life reached "Riches", in Luck.'],
    [lineOf(text, 'Spare'), 'No life reached any row of Unused.'],
  ]);
});

test.each([
  ['a rare roll', '    - { roll: Die, dice: d20, as: pips }\n    - set: { Grit: 6 / (pips - 20) }', '6 /'],
  ['a house rule that is off by default', '    - set: { Grit: 6 / (Hard - 1) }', '6 /'],
  [
    'a figure that is only shown',
    '    - pick: Way\n      options: [Left, Right]\n      show: { Risk: "{6 / 0}" }',
    '6 /',
  ],
  ['a number on the sheet', '    - set: { Grit: 0 }', 'Share:'],
])('a fault behind %s is found, at its line', (_, steps, words) => {
  const text = `${HEADER}traits:\n  Grit: 1\n  Share: 10 / (Grit + 0.5) / min(1, abs(Grit) + ${words === 'Share:' ? 0 : 1})\nhouse rules:\n  Hard: Life is hard.\nchapters:\n  Life:\n${steps}\n`;
  expect(found(checkGame(text).problems)).toEqual([[lineOf(text, words), 'This divides by 0.']]);
});

test('house rules that the text no longer has are passed over', () => {
  expect(checkGame(example, { gone: true, deadly: 7 }).problems).toEqual([]);
});
