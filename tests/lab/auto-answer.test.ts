import seedrandom from 'seedrandom';
import { expect, it } from 'vitest';
import { answerFor, awaitsWords } from '@/lib/lab/auto-answer';
import { namer } from '@/lib/story/names';

const random = seedrandom('helping');
const often = (draw) => new Set(Array.from({ length: 100 }, draw));
const pick = (...options) => ({ kind: 'pick', options });

it('keeps words that are written, marks those that are needed, and makes none up', () => {
  const fields = [{ id: 'sword', required: true }, { id: 'shield', required: true }, { id: 'past' }];
  expect(answerFor({ kind: 'write', fields }, random, { sword: 'Sting', name: 'Vex' })).toEqual({
    value: 'written',
    texts: { sword: 'Sting', shield: 'To be decided', past: '' },
  });
});

it('waits for words that are needed and cannot be changed later', () => {
  const asking = (field) => ({ kind: 'write', fields: [{ id: 'calling', ...field }] });
  const final = asking({ required: true, binding: true });
  expect(awaitsWords(final, { calling: ' ' })).toBe(true);
  expect(awaitsWords(final, { calling: 'Duellist' })).toBe(false);
  expect(awaitsWords(asking({ required: true }), {})).toBe(false);
});

it('takes an option that needs the player’s words only when no other is open', () => {
  const own = { id: 'own', needsWords: true };
  expect(often(() => answerFor(pick({ id: 'a' }, own), random).value)).toEqual(new Set(['a']));
  expect(answerFor(pick({ id: 'a', closed: 'No.' }, own), random).value).toBe('own');
});

it('leans to an open option, and never to a closed one', () => {
  const options = [{ id: 'a' }, { id: 'b' }, { id: 'c', closed: 'No.' }];
  const fitting = (wanted) =>
    options.map((each) => (each.id === wanted ? { ...each, fit: { weight: 2 } } : each));
  const answers = (wanted) => often(() => answerFor(pick(...fitting(wanted)), random).value);
  expect(answers('b')).toEqual(new Set(['b']));
  expect(answers('c')).toEqual(new Set(['a', 'b']));
});

it('gives a crew of fifty different given names', () => {
  const nextName = namer(random);
  const names = Array.from({ length: 50 }, () => nextName());
  expect(new Set(names.map((name) => /^([A-Z][a-z]+) [A-Z][a-z]+$/.exec(name)[1])).size).toBe(50);
});
