import { describe, expect, it } from 'vitest';
import { roll } from '@/lib/engine/prompts/roll';
import { pin } from '@/lib/engine/system';
import { turnOf } from '@/lib/views/turn';
import { hardnova } from '@/lib/systems/hardnova';
import { novaChild, toyLife, toyYouth } from '../engine/support/lives';
import { Table } from '../engine/support/table';
import { TOY } from '../engine/support/toy';
import { choose, living } from './support/living';

const turn = (table) => turnOf(table.character);

describe('the odds of a roll', () => {
  const rowsOf = (spec) => turn(living(() => roll({ step: 'test', title: 'Test', ...spec }))).rolls[0].rows;
  const oddsOf = (spec) => rowsOf(spec).map(({ odds, percent }) => `${odds} ${percent}`);
  const target = (n) => [
    { to: n - 1, label: 'Fail' },
    { from: n, label: 'Pass' },
  ];

  it('are exact: 15 of the 36 throws of 2d6 make 8 or more', () => {
    expect(oddsOf({ dice: [6, 6], rows: target(8) })).toEqual(['7/12 58%', '5/12 42%']);
  });

  it('count the modifiers: with +2 and −1, 21 of them do', () => {
    const modifiers = [2, -1].map((value) => ({ label: 'Luck', value }));
    expect(oddsOf({ dice: [6, 6], rows: target(8), modifiers })).toEqual(['5/12 42%', '7/12 58%']);
  });

  it('show a row that is out of reach', () => {
    expect(oddsOf({ dice: [6], rows: target(7) })).toEqual(['1/1 100%', '0/1 0%']);
  });

  it('join neighbouring rows with the same result, and no others', () => {
    const [cash, bonus, gun] = [{ label: 'Cash' }, { label: 'Cash', detail: 'double' }, { label: 'Gun' }];
    const rows = [cash, cash, cash, bonus, gun, cash].map((row, n) => ({ from: n + 1, to: n + 1, ...row }));
    expect(rowsOf({ dice: [6], rows })).toMatchObject([
      { ...cash, from: 1, to: 3, odds: '1/2' },
      { ...bonus, from: 4, to: 4, odds: '1/6' },
      { ...gun, from: 5, to: 5, odds: '1/6' },
      { ...cash, from: 6, to: 6, odds: '1/6' },
    ]);
    expect(rows[0].to).toBe(1);
  });
});

describe('a roll', () => {
  const steps = (table) => turn(table).rolls.map(({ step }) => step);

  it('shows its whole batch, less the rolls that are kept', () => {
    expect(steps(new Table(TOY).answer('home', 'moon'))).toEqual(['stat/1', 'stat/2', 'stat/3']);
    expect(steps(toyYouth().reject('stat/1').reject('stat/3'))).toEqual(['stat/1', 'stat/3']);
  });

  it('counts the choices that it locks', () => {
    expect(turn(novaChild()).locks).toBe(3);
  });

  it('does not name those that are locked already', () => {
    expect(turn(toyYouth().answer('job', 'scout')).locks).toBe(1);
    expect(turn(novaChild().roll(2)).locks).toBe(0);
    expect(turn(toyLife().reject('trial')).locks).toBe(0);
  });
});

describe('the previous answer', () => {
  it('is none at first', () => expect(turn(toyYouth()).previous).toBeUndefined());

  it('is the latest that was undone', () => {
    const table = toyYouth().answer('job', 'scout').undo('job').answer('job', 'clerk').undo('job');
    expect(turn(table).previous).toEqual({ value: 'clerk' });
  });

  it('comes with why it no longer stands, after a rejection', () => {
    const table = toyLife('pilot').reject('stat/1').roll(2);
    expect(turn(table)).toMatchObject({
      step: 'job',
      previous: { value: 'pilot', problem: 'A pilot needs 4; you have 2.' },
    });
  });
});

describe('a question', () => {
  const figure = { kind: 'facts', title: 'Pay', rows: [] };
  const tables = [
    { title: 'Jobs', source: 'published', rows: ['a row of the pack'] },
    { title: 'Pay', source: 'stand-in', note: 'Made up.', rows: ['a row of the pack'] },
  ];

  it('is plain data, with its figures drawn and its unpublished tables named', () => {
    const asked = turn(living(() => choose('job', { tables, figures: () => [figure], preview: () => [] })));
    expect(asked).toMatchObject({ kind: 'question', step: 'job', previews: true, figures: [figure] });
    expect(asked.caveats).toEqual([{ title: 'Pay', source: 'stand-in', note: 'Made up.' }]);
    expect(structuredClone(asked)).toEqual(asked);
    expect(JSON.stringify(asked)).not.toContain('a row of the pack');
  });

  it('says when it has no preview', () => expect(turn(toyYouth()).previews).toBe(false));

  it('shows a closed option with its reason', () => {
    const { options } = turn(new Table(TOY).answer('home', 'moon').roll(3, 1, 1)).question;
    expect(options.at(-1)).toMatchObject({ id: 'pilot', closed: 'A pilot needs 4; you have 3.' });
  });
});

it('shows a house rule at the step that it changes, and only there', () => {
  const table = new Table(pin(hardnova, { 'heroic-abilities': 2, 'one-sector': true }));
  expect(turn(table).houseRules).toEqual([]);
  expect(turn(table.answer('species', 'human')).houseRules).toMatchObject([
    { id: 'heroic-abilities', value: '2' },
  ]);
});

it('is none for a life that is complete, or abandoned', () => {
  expect(turn(toyLife())).toBeUndefined();
  expect(turn(toyYouth().act({ kind: 'abandon' }))).toBeUndefined();
});
