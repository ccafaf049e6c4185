import { describe, expect, test } from 'vitest';
import {
  ACROYEAR,
  ARCHVILLAIN,
  HOMEWORLDER,
  itemsOf,
  marked,
  MENTOR,
  movesOf,
  planOf,
  play,
  whole,
} from './play';

const LOAN = 'loan/sage/10-0-6';
const SAGE = [{ id: 'sage', name: 'Oru' }];
const PUPIL = [{ id: 'me', name: 'Kit' }];

const mentor = (label = 'mentor') => ({
  actor: { ...play(whole(HOMEWORLDER, { ...MENTOR, 'calling/label': label })).actor, id: 'sage' },
});
const borrower = (totals) => play(whole(ACROYEAR, ARCHVILLAIN), { totals });
const loansOffered = (persona, others) =>
  movesOf(persona, others)[0].fields.find(({ id }) => id === 'loans')?.options;

describe('a Mentor’s loan of Enigma (ruling 6)', () => {
  test.each(['mentor', 'shadow-priest'])(
    'is granted by a %s, without a roll, in words that name nobody',
    (label) => {
      const plan = planOf(mentor(label), 'lend-enigma', { persona: 'me' }, PUPIL);
      expect(plan.dice).toEqual([]);
      expect(plan.read([])).toEqual({
        result: 'Lent for one roll',
        changes: [{ character: 'me', id: LOAN, amount: 1 }],
      });
    },
  );

  test('needs a Mentor, and another persona', () => {
    expect(() => planOf(borrower({}), 'lend-enigma', { persona: 'sage' }, SAGE)).toThrow('There is no roll');
    expect(() => planOf(mentor(), 'lend-enigma')).toThrow('no other approved persona');
    expect(() => planOf(mentor(), 'lend-enigma', { persona: 'sage' }, PUPIL)).toThrow(
      'not one of the options',
    );
  });

  test('is offered to the borrower by name, and stands on the sheet', () => {
    const persona = borrower({ [LOAN]: 2 });
    expect(loansOffered(persona, SAGE)).toEqual([{ id: LOAN, label: 'Enigma from Oru', detail: 'D10 + d6' }]);
    expect(itemsOf(persona.sheet, 'On loan')).toMatchObject([{ value: 'D10 + d6', note: 'for 2 rolls' }]);
  });

  test('joins a pool with the Mentor’s own species die, and is used up', () => {
    const plan = planOf(borrower({ [LOAN]: 1 }), 'pool', { traits: ['armour'], loans: [LOAN] }, SAGE);
    expect(marked(plan.notation)).toBe('D10 + _D8_ + D6 + *d10* + *d6*');
    expect(plan.read([9, 1, 1, 1, 1])).toMatchObject({
      result: 'Task Roll of 9',
      details: ['With a Mentor’s Enigma, D10 + d6.'],
      changes: [{ character: 'me', id: LOAN, amount: -1 }],
    });
  });

  test('joins a resource roll or an escape too', () => {
    const persona = borrower({ [LOAN]: 1 });
    expect(planOf(persona, 'resource', { loans: [LOAN] }).dice).toEqual([10, 8, 6]);
    expect(planOf(persona, 'escape', { loans: [LOAN] }).dice).toEqual([10, 4, 4, 6]);
  });

  test('is kept when it is not ticked', () => {
    expect(planOf(borrower({ [LOAN]: 1 }), 'pool', { traits: ['fly'] }).read([3]).changes).toEqual([]);
  });

  test('joins a pool once, and is no pool by itself', () => {
    const persona = borrower({ [LOAN]: 2 });
    expect(() => planOf(persona, 'pool', { traits: ['fly'], loans: [LOAN, LOAN] })).toThrow('only once');
    expect(() => planOf(persona, 'pool', { loans: [LOAN] })).toThrow('Tick at least one');
  });

  test.each([0, -1])('is gone at a total of %i', (total) => {
    const persona = borrower({ [LOAN]: total });
    expect(itemsOf(persona.sheet, 'On loan')).toEqual([]);
    expect(() => planOf(persona, 'pool', { traits: ['fly'], loans: [LOAN] })).toThrow(
      'does not ask for "loans"',
    );
  });

  test('outlasts a Mentor who has left the party', () => {
    expect(loansOffered(borrower({ [LOAN]: 1 }), [])[0].label).toBe('Enigma from a Mentor');
  });
});
