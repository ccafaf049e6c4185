import { expect, test } from 'vitest';
import { lineChanges } from '@/app/_features/game-editor/line-changes';
import { outlineOf, placesOf } from '@/app/_features/game-editor/outline';
import { Trial } from '@/app/_features/game-editor/trial';
import { applyInPractice } from '@/app/_features/practice/practice';
import { replayOf } from '@/lib/engine/character/character';
import { pin } from '@/lib/engine/system';
import { customSystem, soundGame } from '@/lib/language/load';

const TEXT = `format: muster-pack
version: 1
system: custom
name: Trial
traits:
  Stats: [Grit, Wits, Nerve]
  Home: { one of: [Dunes, Mesa] }
  Luck: 0
chapters:
  Youth:
    - { roll: Stats, for: Stats, dice: d100 }
    - pick: Home
    - { roll: Luck, dice: d100 }
`;

const gameOf = (text: string) => pin(customSystem(soundGame(text)));
const now = (trial: Trial) => replayOf(trial.stored.character);

function finished() {
  const trial = new Trial(gameOf(TEXT));
  for (let prompt; (prompt = now(trial).prompt); trial.remember()) {
    const { step } = prompt;
    const { commitment } = trial.stored.character;
    trial.stored = applyInPractice(
      trial.stored,
      prompt.kind === 'roll'
        ? { kind: 'roll', step, commitment, nonce: '0'.repeat(32) }
        : { kind: 'answer', step, value: 'mesa' },
    );
  }
  return trial;
}

test('a life keeps its rolls and choices when the text changes, and gets them back after a detour', () => {
  const trial = finished();
  const { values } = now(trial).life;
  trial.follow(gameOf(TEXT.replace('Mesa', 'Coast')));
  expect(now(trial).prompt?.title).toBe('Home');
  expect(now(trial).life.values['stats.nerve']).toBe(values['stats.nerve']);
  trial.follow(gameOf(TEXT.replace('  Luck: 0', '  Luck: 0\n  Age: 30')));
  expect(now(trial).prompt).toBeUndefined();
  expect(now(trial).life.values).toEqual({ ...values, age: 30 });
});

test('a life waits at a step that is new', () => {
  const trial = finished();
  trial.follow(
    gameOf(TEXT.replace('    - pick: Home', '    - { pick: Pet, options: [Cat, Dog] }\n    - pick: Home')),
  );
  expect(now(trial).prompt?.title).toBe('Pet');
});

test.each([
  ['a b c', 'a b c', ''],
  ['a b c', 'a x c', '-2b +2x'],
  ['a b c d e', 'x a b d e y', '+1x -3c +6y'],
  ['a b c d', 'b c d a', '-1a +4a'],
  ['a a', 'a a a', '+3a'],
])('the lines %s become %s by %s', (from, to, changes) => {
  const found = lineChanges(from.replaceAll(' ', '\n'), to.replaceAll(' ', '\n'));
  expect(found.map(({ line, text, added }) => `${added ? '+' : '-'}${line}${text}`).join(' ')).toBe(changes);
});

test('the outline has the sections and their parts, at any indent, and nothing deeper', () => {
  const text = `name: Trial
chapters: # in order
    # Notes:
    Early life:
        steps:
            - pick:

    Old age:
tables:
 Homes:
  rows:
 Pets: [Cat]`;
  const parts = [
    { name: 'Early life', line: 4 },
    { name: 'Old age', line: 8 },
  ];
  expect(outlineOf(text)).toEqual([
    { name: 'chapters', line: 2, parts },
    { name: 'tables', line: 9, parts: [{ name: 'Homes', line: 10 }] },
  ]);
});

test('words are found in any case, and signs as they are written', () => {
  expect(placesOf('grit', 'Grit + GRIT')).toEqual([0, 7]);
  expect(placesOf('+1 (a.', '+1 (ab +1 (a.')).toEqual([7]);
  expect(placesOf('', 'Grit')).toEqual([]);
});
