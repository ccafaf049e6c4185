import { isPair, isScalar, parseDocument, visit } from 'yaml';
import { expect, test } from 'vitest';
import { completionAfter, placeIn, vocabularyOf } from '@/lib/language/completion';
import { cursorAfter } from '@/lib/language/cursor';
import example from '@/lib/language/example.text';
import { FILE } from '@/lib/language/file';
import { loadGame } from '@/lib/language/load';
import { fieldName } from '@/lib/language/parts';
import { VERBS } from '@/lib/language/steps';
import { TRAIT } from '@/lib/language/traits';
import { SYSTEMS } from '@/lib/systems';

const vocabulary = vocabularyOf(loadGame(example))!;
const labels = (before: string) => completionAfter(before, vocabulary).suggestions.map(({ label }) => label);
const STEP = 'chapters:\n  Youth:\n    - ';

test('a line at the margin is offered the sections, with their descriptions', () => {
  const { typed, suggestions } = completionAfter('house r', vocabulary);
  expect(typed).toBe('house r');
  expect(suggestions.map(({ label }) => label)).toEqual(Object.keys(FILE));
  expect(suggestions).toContainEqual({ label: 'name', text: 'name: ', about: 'The name of the game.' });
});

test.each([
  STEP,
  'chapters:\n  Youth:\n  - ',
  'chapters:\n  Run:\n    times: 4\n    steps:\n      - tell: Hello.\n\n      # next\n      - ',
  `${STEP}check: Board\n      fail:\n        - `,
  `${STEP}pick: Next\n      options:\n        - name: Stay\n          then: [{ `,
  `${STEP}if: Grit\n      then: [do: Rest, `,
  'routines:\n  Rest:\n    - ro',
])('a new step is offered every verb, after %j', (before) => {
  expect(labels(before)).toEqual([...VERBS.keys(), 'when']);
});

test('a step is offered the fields of its verb that it lacks', () => {
  const offered = labels(`${STEP}check: Board\n      pass:\n        - roll: Finds\n      `);
  expect(offered).toEqual(expect.arrayContaining(['target', 'fail', 'when']));
  for (const field of ['check', 'pass', 'options']) expect(offered).not.toContain(field);
});

test('fields are offered in braces too, and a row also gets the game’s own columns', () => {
  expect(labels('traits:\n  Stats: { each: [Grit, Wits], ')).toEqual(
    Object.keys(TRAIT).filter((key) => key !== 'each'),
  );
  expect(labels('tables:\n  Kit:\n    - { name: "A, b", ')).toEqual(
    expect.arrayContaining(['story', 'price']),
  );
  expect(labels('tables:\n  Kit:\n    ')).toContain('dice');
});

test('a value is offered its choices', () => {
  expect(labels('traits:\n  Age: { better: ')).toEqual(['higher', 'lower', 'neither']);
  expect(labels(`${STEP}check: Board\n      optional: `)).toEqual(['yes', 'no']);
});

test.each([
  [`${STEP}if: Deadly and Hit po`, 'Hit po'],
  [`${STEP}if: not Dea`, 'Dea'],
  [`${STEP}set: { Age: "max(2, Gr`, 'Gr'],
  [`${STEP}gain: -1 Gr`, 'Gr'],
  [`${STEP}die: Fell in {Ori`, 'Ori'],
  ['traits:\n  Luck: 6 - Ne', 'Ne'],
])('a formula is offered the game’s names and the functions, after %j', (before, typed) => {
  expect(completionAfter(before, vocabulary).typed).toBe(typed);
  expect(labels(before)).toEqual(expect.arrayContaining(['Hit points', 'Grit', 'Deadly', 'next', 'floor']));
});

test('a dot is followed by a column, and a comment or a new name by nothing', () => {
  expect(labels(`${STEP}if: it.pr`)).toEqual(['price']);
  expect(labels(`${STEP}if: Grit # Gr`)).toEqual([]);
  expect(labels('traits:\n  Lu')).toEqual([]);
});

test('a text with a mistake in its steps still gives its names', () => {
  const { names } = vocabularyOf(loadGame(example.replace('Nerve 6+', 'Nerv 6+')))!;
  expect(names).toContainEqual({ label: 'Credits', kind: 'a trait' });
});

test.each([['the example', example], ...SYSTEMS.flatMap(({ id, file }) => (file ? [[id, file]] : []))])(
  'every field in %s is offered where it stands',
  (_, text) => {
    const own = vocabularyOf(loadGame(text!))!;
    const [missed, seen] = [[] as string[], new Set<string>()];
    visit(parseDocument(text!), {
      Pair(_, { key }, path) {
        const place = [...path.filter(isPair).map((pair) => pair.key), key].join();
        if (!isScalar(key) || seen.has(place)) return;
        seen.add(place);
        const before = text!.slice(0, key.range![0]);
        const { levels, naming } = cursorAfter(before);
        const { inside } = placeIn(naming ? levels.slice(0, -1) : levels);
        if (typeof inside === 'object' && 'named' in inside) return;
        const offered = completionAfter(before, own).suggestions.map(({ label }) => fieldName(label));
        if (!offered.includes(fieldName(String(key.value))))
          missed.push(`${before.split('\n').length} ${key}`);
      },
    });
    expect(missed).toEqual([]);
  },
);
