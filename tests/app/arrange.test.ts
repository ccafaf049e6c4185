import { expect, it } from 'vitest';
import { arrange } from '@/app/_features/builder/arrange';
import { search } from '@/app/_features/ui/search';

/** Each letter is an offer. */
const offers = (letters, more = {}) => [...letters].map((id) => ({ id, label: id, ...more }));
const ids = (some) => some.map(({ id }) => id).join('');
const drawn = (all, arrangement) =>
  arrange(all, arrangement).map(({ title, shown, folded }) => `${title}: ${ids(shown)}|${ids(folded)}`);

it('shows a short list whole, with the best fit first and no heading', () => {
  const all = [
    ...offers('abcd'),
    ...offers('e', { fit: { weight: 4 } }),
    ...offers('f', { fit: { weight: 9 } }),
  ];
  expect(drawn(all, { room: 2 })).toEqual([': feabcd|']);
});

it('folds what a long list has no room for, and loses nothing', () => {
  const all = [...offers('abcdefgh', { group: 'One' }), ...offers('ijkl', { group: 'Two' })];
  expect(drawn(all, { room: 4 })).toEqual(['One: abcd|efgh', 'Two: |ijkl']);
  expect(drawn(all, { room: 6 })).toEqual(['One: abcdefgh|', 'Two: |ijkl']);
  expect(drawn(all, {})).toEqual(['One: abcdefgh|', 'Two: ijkl|']);
});

it('brings what fits out of a fold, but not what works against the hope', () => {
  const shelf = { group: 'Shelf' };
  const all = [
    ...offers('abcdefghij', shelf),
    ...offers('k', { ...shelf, fit: { weight: 4 } }),
    ...offers('l', { ...shelf, fit: { weight: 0.001 } }),
  ];
  expect(drawn(all, { folded: ['Shelf'] })).toEqual(['Fits your hope: k|', 'Shelf: |abcdefghijl']);
});

it('shows open offers before closed ones, so that no fold must be opened to go on', () => {
  const all = [...offers('abcdefghij', { closed: 'No.' }), ...offers('kl')];
  expect(drawn(all, { room: 3 })).toEqual([': kla|bcdefghij']);
  expect(drawn(all.slice(8), {})).toEqual([': klij|']);
});

it('searches for every word, in any case and with either apostrophe, and lists names first', () => {
  const all = [['Starfarer', 'For a pilot.'], ['Pilot'], ['Kt’Sorii', 'A people.']];
  const found = (query) => search(all, query, (texts) => texts).map(([name]) => name);
  expect(found('PILOT')).toEqual(['Pilot', 'Starfarer']);
  expect(found("peo kt's")).toEqual(['Kt’Sorii']);
  expect(found('pilot people')).toEqual([]);
});
