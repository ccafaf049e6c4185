import { describe, expect, it } from 'vitest';
import { readHouseValue, resolveHouseRules, rulesInForce } from '@/lib/engine/house-rules';
import { Refusal } from '@/lib/refusal';

const RULES = [
  { id: 'prodigy', name: 'Prodigy', type: 'switch', default: false },
  { id: 'bonus', name: 'Bonus', type: 'number', default: 0, min: 5, max: 10, off: 0 },
  { id: 'cap', name: 'Cap', type: 'number', default: 3, min: 1, max: 9, off: null },
  { id: 'events', name: 'Events', type: 'choice', default: 'optional', choices: ['optional', 'off'] },
];
const DEFAULTS = { prodigy: false, bonus: 0, cap: 3, events: 'optional' };

describe('resolving house rules', () => {
  it.each([
    {},
    { prodigy: true },
    { bonus: 0 },
    { bonus: 5 },
    { bonus: 10 },
    { cap: null },
    { events: 'off' },
  ])('takes %j and lists every other default', (given) =>
    expect(resolveHouseRules(RULES, given)).toEqual({ ...DEFAULTS, ...given }),
  );

  it.each([
    ['prodigy', ['true', 1, null], 'Prodigy (prodigy) must be on or off.'],
    ['bonus', [4, 11, 5.5, '5', null, false], 'Bonus (bonus) must be 0 or 5 to 10.'],
    ['cap', [0, 10], 'Cap (cap) must be no limit or 1 to 9.'],
    ['events', ['never', false], 'Events (events) must be optional or off.'],
    ['luck', [true], 'There is no house rule "luck". Use prodigy, bonus, cap or events.'],
  ])('refuses %s at %j', (id, values, sentence) => {
    for (const value of values) {
      expect(() => resolveHouseRules(RULES, { [id]: value })).toThrow(new Refusal(sentence));
    }
  });
});

it.each([
  ['prodigy', ['on', 'TRUE', ' yes ', '1'], true],
  ['prodigy', ['off', 'false', 'No', '0'], false],
  ['prodigy', ['only'], 'only'],
  ['cap', ['1', '01'], 1],
  ['cap', ['no limit', 'no-limit', 'unlimited', 'none', 'null'], null],
  ['cap', ['2.5'], '2.5'],
  ['cap', [' '], ''],
  ['events', ['Off'], 'off'],
])('reads %s typed as %j', (id, spellings, value) => {
  const rule = RULES.find((candidate) => candidate.id === id);
  for (const typed of spellings) expect(readHouseValue(rule, typed)).toBe(value);
});

it('shows a player only the rules that differ from the book', () => {
  const rules = RULES.map((rule) => ({
    ...rule,
    means: { on: 'A gift.', off: 'No gift.', 'no limit': 'Any number.', other: 'Up to {n}.' },
  }));
  expect(rulesInForce(rules, { ...DEFAULTS, prodigy: true, bonus: 7, cap: null })).toMatchObject([
    { name: 'Prodigy', value: 'on', summary: 'A gift.' },
    { name: 'Bonus', value: '7', summary: 'Up to 7.' },
    { name: 'Cap', value: 'no limit', summary: 'Any number.' },
  ]);
});
