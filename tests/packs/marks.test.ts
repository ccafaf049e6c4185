import { describe, expect, it } from 'vitest';
import { autoplay } from '@/lib/lab/autoplay';
import { packCaveats, promptCaveats } from '@/lib/packs/marks';
import { withSources } from '@/lib/packs/sources';
import { replay } from '@/lib/engine/replay';
import { rulebookOf } from '@/lib/packs/rulebook';
import { pin } from '@/lib/engine/system';
import { findingsOf } from '@/lib/views/findings';
import { logOf } from '@/lib/views/log';
import { caveatsText, sheetCopyOf } from '@/lib/views/sheet-copy';
import { novarion } from '@/lib/systems/novarion';
import { PLAYER } from '../engine/support/ledger';
import { edited } from './support';

const BUILT_IN = novarion.pack.tables.careers;
const packWith = (edit) => withSources(novarion.pack, edited(novarion, edit));
const ofCareers = (marks) => caveatsText(marks.filter(({ title }) => title.endsWith('Careers')));
const reword = (row) => (row.text = 'Our own words.');

it.each([
  ['barring a row', (rows) => (rows[1].off = true), 'Careers (stand-in)'],
  ['changing a row', (rows) => reword(rows[1]), 'Careers (stand-in), 1 row of Careers (house)'],
  [
    'adding a row at the top',
    (rows) => rows.unshift({ ...rows[0], id: 'ours' }),
    'Careers (stand-in), 1 row of Careers (house)',
  ],
  ['removing rows', (rows) => rows.splice(0, 2), 'Careers (stand-in), 2 rows taken out of Careers (house)'],
  ['moving rows', (rows) => rows.reverse(), 'Careers (stand-in), The order of Careers (house)'],
  ['changing every row', (rows) => rows.forEach(reword), 'Careers (house)'],
])('%s marks no other', (_, edit, words) => {
  expect(
    ofCareers(
      packCaveats(
        novarion,
        packWith(({ careers }) => edit(careers.rows)),
      ),
    ),
  ).toBe(words);
});

it('marks only the changed row of a published table', () => {
  const marks = packCaveats(
    novarion,
    packWith(({ weapons }) => (weapons.rows[0].name = 'Ours')),
  );
  expect(marks.filter(({ title }) => title.endsWith('Weapons'))).toEqual([
    { title: '1 row of Weapons', source: 'house', partly: true },
  ]);
});

describe('with one career edited', () => {
  const [{ name }] = BUILT_IN.rows;
  const pack = packWith(({ careers }) => {
    reword(careers.rows[0]);
    careers.note = 'From my book.';
  });
  const game = pin(novarion, {}, pack);
  const character = autoplay(game, 'marks', PLAYER);

  it('a choice among them names it, and keeps both notes', () => {
    expect(promptCaveats(game, [pack.tables.careers])).toEqual([
      { title: 'Careers', source: 'stand-in', note: BUILT_IN.note },
      { title: `${name} in Careers`, source: 'house', note: 'From my book.', partly: true },
    ]);
  });

  it('each roll has the mark of its own career', () => {
    const careers = new Set(replay(character.standing).life.values.careers);
    const ours = packWith((tables) =>
      tables.careers.rows.filter(({ id }) => careers.has(id)).forEach(reword),
    );
    const others = packWith((tables) =>
      tables.careers.rows.filter(({ id }) => !careers.has(id)).forEach(reword),
    );
    const sourcesUnder = (pack) =>
      new Set(
        logOf(autoplay(pin(novarion, {}, pack), 'marks', PLAYER), {})
          .filter(({ kind }) => kind === 'roll')
          .flatMap(({ caveats }) => caveats.filter(({ title }) => title.endsWith('Careers')))
          .map(({ source }) => source),
      );
    expect(sourcesUnder(ours)).toEqual(new Set(['house']));
    expect(sourcesUnder(others)).toEqual(new Set(['stand-in']));
  });

  it('a sheet that leaves the campaign counts it', () => {
    const { caveats, marks } = sheetCopyOf(character);
    expect(ofCareers(caveats)).toBe('Careers (stand-in), 1 row of Careers (house)');
    expect(marks).toContain('Its rules have house changes to 1 table.');
  });

  it('the rules page points to it', () => {
    expect(rulebookOf(game).tables.find(({ id }) => id === 'careers')).toMatchObject({
      marks: [{ source: 'stand-in', note: BUILT_IN.note }, { source: 'house' }],
      houseRows: [0],
    });
  });

  it('verifying counts it, whatever the pack claims', () => {
    const claiming = pin(
      novarion,
      {},
      edited(novarion, ({ careers }) => reword(careers.rows[0])),
    );
    for (const one of [character, autoplay(claiming, 'marks', PLAYER)]) {
      expect(findingsOf(one).facts).toContain(
        'Pack: differs from the built-in one. House changes: 1 row of Careers',
      );
    }
  });
});
