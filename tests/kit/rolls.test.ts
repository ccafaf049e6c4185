import { describe, expect, it } from 'vitest';
import {
  byFace,
  byRange,
  byTotal,
  chancesOf,
  checkInWords,
  checkTable,
  nth,
  oddsBar,
  rollOn,
  rollOnEach,
  rowAt,
} from '@/lib/kit';
import { drive } from './support';

const ASKED = { step: 'roll', title: 'Roll' };
const PAY = [
  { from: 2, to: 6, pay: 10 },
  { from: 7, to: 7, pay: 50 },
  { from: 8, to: 12, pay: 90 },
];
const payRoll = (bonus = 0) => ({
  ...ASKED,
  dice: [6, 6],
  modifiers: [{ label: 'Rank', value: bonus }],
  ...byRange(PAY, ({ pay }) => `${pay} credits`),
});

describe('a table', () => {
  it.each([
    [[3, 3], 0, 10],
    [[3, 4], 0, 50],
    [[3, 4], 1, 90],
    [[6, 6], 5, 90],
    [[1, 1], -5, 10],
  ])('gives the row for %j with %i added, and the nearest row beyond its ends', (faces, bonus, pay) => {
    expect(drive(rollOn(payRoll(bonus)), faces).result.pay).toBe(pay);
  });

  it('shows the player ranges and words, and not the results themselves', () => {
    const [prompt] = drive(rollOn(payRoll()), [1, 1]).asked;
    expect(prompt.rows).toEqual([
      { from: 2, to: 6, label: '10 credits' },
      { from: 7, to: 7, label: '50 credits' },
      { from: 8, to: 12, label: '90 credits' },
    ]);
    expect(prompt).not.toHaveProperty('results');
  });

  it('has open ends where a row leaves one out', () => {
    const rows = [{ to: 0 }, { from: 1, to: 9 }, { from: 10 }];
    expect([-40, 0, 1, 9, 10, 400].map((total) => rows.indexOf(rowAt({ rows }, total)))).toEqual([
      0, 0, 1, 1, 2, 2,
    ]);
  });

  it('reads a d66 as tens and units', () => {
    const table = byRange(
      [
        { from: 11, to: 36 },
        { from: 41, to: 66 },
      ],
      String,
    );
    const spec = { ...ASKED, dice: [6, 6], reading: { digits: 2 }, ...table };
    expect(drive(rollOn(spec), [3, 6]).result.from).toBe(11);
    expect(drive(rollOn(spec), [4, 1]).result.from).toBe(41);
  });

  it('reads the next row up for a total that falls between two', () => {
    const rows = [11, 21, 31].map((from) => ({ from, to: from + 5 }));
    expect([16, 17, 20, 27].map((total) => rowAt({ rows }, total).from)).toEqual([11, 21, 21, 31]);
  });

  it('can have a result for each face, or for each total', () => {
    expect(drive(rollOn({ ...ASKED, dice: [3], ...byFace(['a', 'b', 'c'], String) }), [3]).result).toBe('c');
    const { asked, result } = drive(
      rollOn({ ...ASKED, dice: [2, 2], ...byTotal(2, 4, (n) => `${n}00`) }),
      [1, 2],
    );
    expect(asked[0].rows.map(({ from, label }) => [from, label])).toEqual([
      [2, '200'],
      [3, '300'],
      [4, '400'],
    ]);
    expect(result).toBe(3);
  });

  it('is rolled with others in one batch', () => {
    const paid = [];
    const specs = ['first', 'second'].map((step) => ({ ...payRoll(), step }));
    const { asked } = drive(
      rollOnEach(specs, ({ pay }, { step }) => paid.push([step, pay])),
      [6, 6],
      [1, 2],
    );
    expect(paid).toEqual([
      ['first', 90],
      ['second', 10],
    ]);
    expect(asked.map(({ ahead }) => ahead.map(({ step }) => step))).toEqual([['second'], []]);
  });

  it('has no entry 0, nor one past its end', () => {
    for (const number of [0, 3]) expect(() => nth(['a', 'b'], number)).toThrow(`no entry ${number}`);
  });
});

describe('a check', () => {
  const check = (target, bonus = 0, dice = [6, 6]) => ({
    dice,
    target,
    modifiers: [{ label: 'INT', value: bonus }],
  });
  const fraction = ({ odds }) => `${odds.ways}/${odds.outOf}`;

  it.each([
    // 8 or more is 5 + 4 + 3 + 2 + 1 = 15 of the 36 throws, and 7 or more is 21.
    [8, 0, '5/12', '7/12'],
    [8, 1, '7/12', '5/12'],
    [12, 0, '1/36', '35/36'],
    [12, -1, '0/1', '1/1'],
    [90, 0, '0/1', '1/1'],
    [2, 0, '1/1', '0/1'],
    [2, 9, '1/1', '0/1'],
  ])('of %i on 2d6 at %i passes %s and fails %s', (target, bonus, pass, fail) => {
    expect(Object.values(chancesOf(check(target, bonus))).map(fraction)).toEqual([pass, fail]);
  });

  it('takes any dice', () => {
    expect(chancesOf(check(15, -1, [20])).pass).toMatchObject({ share: 0.25, percent: '25%' });
  });

  it('passes on the target, and fails one below it', () => {
    const spec = { ...ASKED, ...checkTable(check(8, 1), 'No', 'Yes') };
    expect(drive(rollOn(spec), [3, 4]).result).toBe(true);
    expect(drive(rollOn(spec), [3, 3]).result).toBe(false);
  });

  it('is put in words, and drawn as a bar', () => {
    expect(checkInWords(check(8))).toBe('8+ on 2d6 + INT');
    expect(oddsBar('Entry', { ways: 3n, outOf: 4n }, 'easy')).toEqual({
      label: 'Entry',
      share: 0.75,
      value: '75%',
      detail: 'easy',
    });
  });
});
