import { expect, test } from 'vitest';
import { sheetChanges } from '@/lib/views/sheet-changes';
import { bench, paying, rowOf } from './bench';
import { play, STOP } from './play';

const explained = ({ items }) =>
  items('Implants and benefits explained').map(({ label, value }) => [label, value]);

const KINDS = [
  ['Contact', { type: 'contact', field: 'law' }, /information.*any time.*Favor/],
  [
    'Far Trader Share',
    { type: 'far-trader-share', principal: 500 },
    /month.*1d20 − 1d10.*origin polity.*comes off/,
  ],
  ['Megacorp Share', { type: 'megacorp-share', principal: 500 }, /meetings.*Board.*sell/],
  ['Pension', { type: 'pension', amount: 50 }, /month.*origin polity/],
  ['Reputation', { type: 'reputation', amount: 1 }, /−3 to \+3.*Reaction Rolls.*off the difficulty/],
  ['Rumor', { type: 'rumor' }, /false.*true/],
  ['Ship Weapon License', { type: 'ship-weapon-license' }, /one more weapon/],
  ['Ship Share', { type: 'ship-share' }, /10%.*loan/],
  ['Trade Table Information', { type: 'trade-information' }, /Friction.*Trouble.*Tag Modifier.*Trade Good/],
];

test.each(KINDS)(
  '%s is explained before a career is chosen, and on its holder’s sheet',
  (name, effect, says) => {
    const expected = [[name, expect.stringMatching(says)]];
    const { next } = play({ 'term/1/career/1': STOP }, paying(effect));
    const { rows } = next.preview('guard').find(({ title }) => title === 'What its benefits mean');
    expect(rows.map(({ label, value }) => [label, value])).toEqual(expected);
    expect(explained(play({}, paying(effect)))).toEqual(expected);
  },
);

test('a kind is explained once, and only if it is held', () => {
  const share = { type: 'megacorp-share', principal: 500 };
  expect(explained(play({}, paying(share, share)))).toHaveLength(1);
  expect(explained(play())).toEqual([]);
});

test('an explanation has the GM’s figures', () => {
  const edited = bench(({ guard }, { figures }) => {
    guard.benefits.rows[0].effects = [{ type: 'ship-share' }];
    rowOf(figures, 'ship-share-percent').value = 25;
  });
  expect(explained(play({}, edited))).toEqual([['Ship Share', expect.stringContaining('25%')]]);
});

test('a list of changes has the benefit, and not its explanation', () => {
  const changes = sheetChanges(play().sheet, play({}, paying({ type: 'rumor' })).sheet);
  expect(changes).toEqual([{ section: 'Benefits', label: 'Rumors', before: undefined, after: '1' }]);
});
