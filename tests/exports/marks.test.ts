import { describe, expect, it } from 'vitest';
import { perform } from '@/lib/engine/character/perform';
import { sheetText } from '@/server/cli/sheet-text';
import { csvOf, csvRowOf } from '@/server/exports/csv';
import { discordOf } from '@/server/exports/discord';
import { markdownOf } from '@/server/exports/markdown';
import { renderPdf } from '@/server/exports/pdf';
import { approved, copyOf, played, STAMP } from './support/copies';
import { readPdf, squashed } from './support/pdf';

const WRITERS = {
  text: sheetText,
  markdown: markdownOf,
  discord: (copy) => discordOf(copy).join('\n'),
  csv: (copy) => csvOf([csvRowOf(copy)]),
  pdf: async (copy) => (await readPdf(await renderPdf({ title: '', paper: 'a4', sheets: [{ copy }] }))).text,
};

const character = played('hardnova', '1', { 'one-sector': true });
const from = (origin, made) => ({ ...made, opening: { ...made.opening, origin } });

it.each(Object.keys(WRITERS))(
  '%s marks an adjustment, a ruling, a stand-in, a house rule, the origin and the status',
  async (format) => {
    const { step, dice, faces, seq } = character.entries.findLast(({ kind }) => kind === 'roll');
    const ruled = perform(character, { kind: 'set-roll', step, dice, faces, target: seq }, STAMP);
    const adjusted = perform(ruled, { kind: 'adjust', id: 'ability.fitness', value: 0 }, STAMP);
    const text = squashed(await WRITERS[format](copyOf(from('practice', adjusted)))).replaceAll('\\', '');
    for (const mark of [
      'A practice character',
      'Not approved: a draft.',
      '2 results not by the server’s dice.',
      'GM’s ruling: ',
      'GM’s adjustment: Fitness set to 0.',
      'Species limits (stand-in)',
      'One sector: on',
    ]) {
      expect(text).toContain(squashed(mark));
    }
    expect(text).toMatch(/Fitness\W*0?\W+GM’sadjustment|GM’sadjustmentchangedFitness/);
  },
);

describe('a copy', () => {
  const universe = played('universe');

  it('of a player’s approved character, by the book, has no mark', () => {
    expect(copyOf(from('campaign', approved(universe)))).toMatchObject({
      marks: [],
      approval: 'Approved by the GM on 2031-05-04.',
    });
  });

  it('has no mark for stand-ins, which its PDF notes on every page', async () => {
    const copy = copyOf(from('campaign', approved(played('novarion'))));
    expect(copy.marks).toEqual([]);
    const noted = async (copy) => {
      const { pages } = await readPdf(await renderPdf({ title: '', paper: 'a4', sheets: [{ copy }] }));
      return new Set(pages.map(({ runs }) => runs.some(({ text }) => text.includes('uses stand-in tables'))));
    };
    expect(await noted(copy)).toEqual(new Set([true]));
    expect(await noted(copyOf(universe))).toEqual(new Set([false]));
  });

  it.each([
    ['npc', 'non-player'],
    ['practice', 'practice'],
    ['cli', 'command line'],
  ])('of origin %s says so even when approved', (origin, words) => {
    expect(copyOf(from(origin, approved(universe))).marks).toEqual([expect.stringContaining(words)]);
  });

  it('claims no approval while it awaits one', () => {
    const copy = copyOf(from('campaign', perform(universe, { kind: 'submit' }, STAMP)));
    expect(copy).toMatchObject({ approval: undefined, marks: ['Not approved: it awaits the GM.'] });
  });
});
