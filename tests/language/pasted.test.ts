import { expect, test } from 'vitest';
import { customSystem, loadGame, soundGame } from '@/lib/language/load';
import { playWith, textOf } from './support';

// The header takes four lines.
const GAME = textOf(`traits:
  Debt: { start: -2, min: -9 }
  Luck: -1
  Cash: 0
chapters:
  Life:
    - set: { Debt: "Debt - Homes[1].toll" }
    - +2 Luck
    - d6×10 Cash
tables:
  Homes: [{ name: Rim, toll: -5 }]
`);

test.each([
  ['as it is', (text) => text],
  ['in capitals', (text) => text.toUpperCase()],
  ['with minus signs', (text) => text.replace(/-(?=\d| Homes)/g, '−')],
  ['with dashes', (text) => text.replace(/-(?=\d| Homes)/g, '–')],
  ['with no-break spaces in a formula', (text) => text.replace('Debt - ', 'Debt\u00A0-\u00A0')],
  ['with spaces in its dice', (text) => text.replace('×', ' x ')],
])('a game is read %s', (_, saved) => {
  const { values } = playWith(customSystem(soundGame(saved(GAME))), { cash: [4] });
  expect(values).toEqual({ debt: 3, luck: 1, cash: 40 });
});

test.each([
  ['Luck: ', 'Luck:\u00A0', 7, 'space after the colon'],
  ['format', '```yaml\nformat', 1, 'backticks'],
  ['min: -9', 'min: "-9"', 6, 'no quotation marks'],
])('%j pasted as %j is named, at its line', (from, to, line, words) => {
  expect(loadGame(GAME.replace(from, to)).problems).toMatchObject([
    { line, message: expect.stringContaining(words) },
  ]);
});
