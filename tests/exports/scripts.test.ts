import { describe, expect, it } from 'vitest';
import { renderCard } from '@/server/exports/card';
import { renderPdf } from '@/server/exports/pdf';
import { DISPLAY, loadFonts } from '@/server/exports/typefaces';
import { copyOf, played } from './support/copies';
import { inBody, readPdf, squashed } from './support/pdf';

const character = played('hardnova');

const print = async (name, details = {}) =>
  readPdf(
    await renderPdf({
      title: 'Test',
      paper: 'a4',
      sheets: [{ copy: copyOf(character, { name }), ...details }],
    }),
  );

/** These words, as they lie from left to right on the line that has them all. */
function leftToRight({ pages }, words) {
  const runs = pages.flatMap((page) => page.runs.filter(inBody));
  const { y } = runs.find(({ text }) => text.includes(words[0]));
  const placeOf = (word) => runs.find((run) => Math.abs(run.y - y) < 2 && run.text.includes(word)).x;
  return words.toSorted((one, other) => placeOf(one) - placeOf(other));
}

const NAMES = ['王小明', '陳龍鳳', '山田たろう', '髙﨑ナオミ', '김민준', 'محمد', 'דוד'];

describe('a PDF', () => {
  it.each(NAMES)('prints %s', async (name) => {
    const { text } = await print(name);
    expect(text).toContain(name.normalize('NFC'));
    expect(text).not.toContain('[?]');
  });

  it('sets a text in the direction of its first letter', async () => {
    expect(leftToRight(await print('דוד Nova כהן'), ['דוד', 'Nova', 'כהן'])).toEqual(['כהן', 'Nova', 'דוד']);
    expect(leftToRight(await print('Kei محمد Nova'), ['محمد', 'Kei', 'Nova'])).toEqual([
      'Kei',
      'محمد',
      'Nova',
    ]);
    const noted = await print('Ada', { notes: 'שלום Vega 2024 עולם' });
    expect(leftToRight(noted, ['שלום', 'Vega 2024', 'עולם'])).toEqual(['עולם', 'Vega 2024', 'שלום']);
  });

  it('keeps a Hebrew player apart from a campaign that starts with a number', async () => {
    const pdf = await print('Ada', { player: 'דוד', campaign: '77 Seas' });
    expect(leftToRight(pdf, ['דוד', '77'])).toEqual(['דוד', '77']);
    expect(pdf.text).not.toContain('[?]');
  });

  it('joins Arabic, so that a word is narrower than its letters kept apart', async () => {
    const widthOf = async (name) =>
      (await print(name)).pages[0].runs
        .filter((run) => inBody(run) && /ب/.test(run.text))
        .reduce((sum, { length }) => sum + length, 0);
    expect(await widthOf('ببببب')).toBeLessThan(0.7 * (await widthOf([...'ببببب'].join('\u200C'))));
  });

  it('wraps long Chinese, Japanese and Korean notes within the margins', async () => {
    const notes = ['他是来自火星的飞行员。', '彼は「宇宙船」の船長です。', '우주선의 선장입니다. ']
      .map((sentence) => sentence.repeat(120))
      .join('\n');
    const { text, pages } = await print('Ada', { notes });
    expect(text).toContain(squashed(notes));
    for (const { runs, width } of pages)
      expect(runs.filter(({ x, length }) => x < 30 || x + length > width - 30)).toEqual([]);
  });
});

it('draws each name on a card with outlines of its own', async () => {
  const cards = [];
  for (const name of ['[?]', ...NAMES, '王小月', '김민수'])
    cards.push(await renderCard({ ...copyOf(character), name, headline: '', scores: [] }));
  expect(new Set(cards).size).toBe(cards.length);
});

it('loads only the fonts that a text needs, and takes kanji from the Japanese one', async () => {
  const added = async (name) => [
    ...new Set(
      (await loadFonts({ name })).map((face) => face.name).filter((each) => !DISPLAY.includes(each)),
    ),
  ];
  expect(await added('Zoë Ёжик')).toEqual([]);
  expect(await added('דוד')).toEqual(['noto-sans-hebrew-hebrew']);
  expect(await added('直')).toEqual([expect.stringContaining('noto-sans-sc')]);
  for (const family of await added('直す')) expect(family).toContain('noto-sans-jp');
});
