import { describe, expect, it } from 'vitest';
import { roll } from '@/lib/engine/prompts/roll';
import { byTotal, checkTable, rollOn } from '@/lib/kit';
import { logOf } from '@/lib/views/log';
import { choose, living } from './support/living';

const lines = (table) => logOf(table.character, {}).filter(({ step }) => step);
const D6 = { step: 'luck', title: 'Luck', dice: [6], rows: [] };

describe('a moment’s story', () => {
  const life = () =>
    living(function* (life) {
      life.tell('Was born.');
      life.tell(`Said ${yield* choose('first')}.`);
      life.tell(`Rolled ${yield* roll(D6)}.`);
      life.begin({ id: 'later', title: 'Later', rule: '2' });
      life.tell('Grew old.');
      yield* choose('second');
      yield* choose('third');
      life.tell('Went home.');
    }).answer('first', 'yes');

  it('is what the life story gained before the next prompt, in whatever chapter', () => {
    const table = life().roll(4).answer('second', 'no').answer('third', 'no');
    expect(lines(table).map(({ story }) => story)).toEqual([
      ['Said yes.'],
      ['Rolled 4.', 'Grew old.'],
      [],
      ['Went home.'],
    ]);
  });

  it('stays with a rejected roll, and the new roll has its own', () => {
    const table = life().roll(4).reject('luck').roll(2);
    expect(lines(table).slice(1)).toMatchObject([
      { fate: 'rejected', story: ['Rolled 4.', 'Grew old.'] },
      { fate: 'standing', story: ['Rolled 2.', 'Grew old.'] },
    ]);
  });
});

describe('a moment’s tone', () => {
  const toneOn = (spec, ...faces) =>
    lines(
      living(function* () {
        yield* rollOn({ ...D6, ...spec });
      }).roll(...faces),
    )[0].tone;

  it.each([
    [undefined, 'disaster', 'triumph'],
    ['triumph', 'plain', 'triumph'],
    ['disaster', 'disaster', 'plain'],
  ])('of a check whose only stake is %s is %s on a failure and %s on a pass', (only, failed, passed) => {
    const check = checkTable({ dice: [6], modifiers: [], target: 4 }, 'Fail', 'Pass', only);
    expect([toneOn(check, 3), toneOn(check, 4)]).toEqual([failed, passed]);
  });

  it('of a graded roll marks the tenth of totals at each end, whatever is added', () => {
    const spec = { dice: [20], modifiers: [{ label: 'Age', value: 5 }], ...byTotal(6, 25, String) };
    expect([2, 3, 18, 19].map((face) => toneOn({ ...spec, graded: true }, face))).toEqual([
      'disaster',
      'plain',
      'plain',
      'triumph',
    ]);
    expect(toneOn(spec, 20)).toBe('plain');
  });

  it('is plain for a rare total that gives what most do', () => {
    const spec = { dice: [20], graded: true, ...byTotal(1, 20, (total) => (total > 5 ? 'Paid' : 'Unpaid')) };
    expect([toneOn(spec, 1), toneOn(spec, 20)]).toEqual(['disaster', 'plain']);
  });
});
