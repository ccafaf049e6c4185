import { describe, expect, it } from 'vitest';
import { byFace, checkTable, rollOn, rollOnEach } from '@/lib/kit';
import { momentsOf } from '@/lib/views/crew';
import { logOf } from '@/lib/views/log';
import { headlinesOf, restOfRow } from '@/lib/views/result';
import { turnOf } from '@/lib/views/turn';
import { living } from './support/living';

const effect = ({ to }) => to;

/** What a page says of the first rolls of a life. */
function resultOf(procedure, ...faces) {
  const table = living(procedure, { effect });
  const { rolls } = turnOf(table.character);
  const lines = logOf(table.roll(...faces).character, {}).slice(1);
  const batch = rolls.map((roll, index) => ({ roll, line: lines[index] }));
  const headlines = headlinesOf(batch);
  return { headlines, rest: batch.map((landed) => restOfRow(landed, headlines)) };
}

const spec = (step, label, detail = undefined) => ({
  step,
  title: step,
  dice: [10],
  ...byFace(
    Array(10)
      .fill(0)
      .map((_, place) => place + 1),
    (face) => (face === 10 ? label : `Row ${face}`),
    () => detail,
  ),
});

describe('one roll', () => {
  const rolled = (label, detail, { story = undefined, gives = undefined }) =>
    resultOf(function* (life) {
      yield* rollOn(spec('luck', label, detail));
      if (story) life.tell(story);
      if (gives) life.set('gift', gives);
    }, 10);

  it('leads with its story, and still gives what its row has yet to take', () => {
    const result = rolled('−2 Physical', 'Fell.', { story: 'Fell.', gives: 'Reputation −1' });
    expect(result).toEqual({ headlines: [{ text: 'Fell.', tone: 'plain' }], rest: ['−2 Physical'] });
  });

  it('leads with its row where it has no story', () => {
    expect(rolled('Level B', 'Wealth × 3', {})).toMatchObject({
      headlines: [{ text: 'Level B' }],
      rest: ['Wealth × 3'],
    });
  });

  it.each([
    ['Shoot', 'Shoot-0', ''],
    ['500 credits', '+500 credits', ''],
    ['500 credits', '+1,500 credits', '500 credits'],
    ['−3 CON · Forced out', 'CON 11 → 8', 'Forced out'],
    ['+1 Reputation (your polity) · −2 Physical', 'Reputation with the Synod rises to +1', '−2 Physical'],
    ['Contact (Military)', 'Contact: Military', ''],
    ['2 years', 'Age 20 → 22', '2 years'],
  ])('with the row %j and the effect %j adds %j', (label, gives, rest) => {
    expect(rolled(label, undefined, { story: 'Served 12 years.', gives }).rest).toEqual([rest]);
  });
});

describe('a batch', () => {
  it('keeps a failed check from colouring the story of another roll', () => {
    const check = checkTable({ dice: [6], modifiers: [], target: 4 }, 'Mishap', 'Safe', 'disaster');
    const procedure = function* (life) {
      const specs = [spec('pay', 'Cash'), { step: 'risk', title: 'risk', ...check }];
      yield* rollOnEach(specs, (_, { step }) => step === 'pay' && life.tell('Was paid.'));
    };
    const paid = { text: 'Was paid.', tone: 'plain' };
    expect(resultOf(procedure, 10, 3)).toEqual({
      headlines: [paid, { text: 'Mishap', tone: 'disaster' }],
      rest: ['Cash', ''],
    });
    expect(resultOf(procedure, 10, 4)).toEqual({ headlines: [paid], rest: ['Cash', 'Safe'] });
  });

  it('does not make a triumph of its whole story for one high score', () => {
    const procedure = function* (life) {
      yield* rollOnEach(
        ['wit', 'grit'].map((step) => ({ ...spec(step, 'Best'), graded: true })),
        () => {},
      );
      life.tell('Came of age.');
    };
    expect(resultOf(procedure, 1, 10).headlines).toEqual([{ text: 'Came of age.', tone: 'plain' }]);
  });

  it('does not show the crew its whole story as a disaster for one low score', () => {
    const table = living(function* (life) {
      yield* rollOnEach(
        ['wit', 'grit'].map((step) => ({ ...spec(step, 'Best'), name: step, graded: true })),
        () => {},
      );
      life.tell('Came of age.');
    });
    expect(momentsOf(table.roll(10, 1).character)).toMatchObject([
      { story: [], tone: 'triumph' },
      { story: ['Came of age.'], tone: 'plain' },
    ]);
  });
});
