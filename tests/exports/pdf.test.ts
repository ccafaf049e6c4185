import { describe, expect, it } from 'vitest';
import { SYSTEMS } from '@/lib/systems';
import { renderPdf } from '@/server/exports/pdf';
import { BUILT_IN } from '@/tests/engine/support/systems';
import { approved, copyOf, HOSTILE, played } from './support/copies';
import { inBody, readPdf, squashed } from './support/pdf';

const print = async (sheets, paper = 'a4') => readPdf(await renderPdf({ title: 'Test', paper, sheets }));

function expectPrinted({ text }, texts) {
  expect(texts.filter((each) => each !== undefined && !text.includes(squashed(each)))).toEqual([]);
}

/** Nothing lies in the margins, and nothing but the running foot below the body. */
function expectWithinPages({ pages }) {
  for (const { width, height, runs } of pages) {
    expect(runs.filter(({ x, y, length }) => x < 30 || x + length > width - 30 || y > height - 30)).toEqual(
      [],
    );
    const foot = runs.filter((run) => !inBody(run));
    expect(foot.at(-1).text).toMatch(/page \d+ of \d+$/);
    expect(foot.filter(({ y }) => y < 20)).toEqual([]);
  }
}

const wordsOf = ({ sheet, story, system }) => [
  sheet.headline,
  system.credit,
  ...sheet.sections.flatMap(({ items }) => items.flatMap(({ label, value, note }) => [label, value, note])),
  ...sheet.sections.flatMap(({ figure }) => figure?.rows.map(({ label }) => label) ?? []),
  ...story.flatMap(({ caption, sentences }) => [caption, ...sentences]),
];

describe.each(SYSTEMS)('$id', ({ id }) => {
  it('prints all that its sheet and story say, under its own masthead', async () => {
    const copy = copyOf(approved(played(id)), { name: 'Ada Okoro', pronouns: 'she/her' });
    const pdf = await print([{ copy, player: 'Sam', campaign: 'The Long Dark' }], 'letter');
    expectPrinted(pdf, [
      ...wordsOf(copy),
      ...copy.caveats.map(({ title, source }) => `${title} (${source})`),
      copy.sheet.design.form.toUpperCase(),
      'Ada Okoro',
      'she/her · Played by Sam · The Long Dark',
      'Approved by the GM on 2031-05-04.',
      copy.lastEntry.hash,
    ]);
    expectWithinPages(pdf);
    expect(pdf.pages[0]).toMatchObject({ width: 612, height: 792 });
  });
});

it('gives each system a design of its own', () => {
  const designs = BUILT_IN.map(({ id }) => copyOf(played(id)).sheet.design);
  expect(new Set(designs.slice(0, 4).map(({ masthead }) => masthead)).size).toBe(4);
  expect(new Set(designs.map(({ masthead, scores }) => `${masthead} ${scores}`)).size).toBe(BUILT_IN.length);
});

describe('names', () => {
  const character = played('hardnova');
  const named = (name) => print([{ copy: copyOf(character, { name }) }]);

  it('print in accented Latin, Greek and Cyrillic, file after file', async () => {
    for (const name of [
      'Zoë Łukasiewicz-Nguyễn Ångström',
      'Ἀλέξανδρος Οδυσσέας ΐ',
      'Ёжик Їжакевич Ѣ й',
      'AEOKP ΑΕΟΚΡ АЕОКР аеоіи',
    ]) {
      const { text } = await named(name);
      expect(text).toContain(squashed(name));
      expect(text).toContain(
        squashed('HardNova 2 and its Character Evolution rules are by Precis Intermedia.'),
      );
      expect(text).not.toContain('[?]');
    }
  });

  it('show a marked gap, which the sheet explains, for what no font has', async () => {
    const pdf = await named('Kei สมชาย and राम, \u202E👩‍👩‍👧 e\u0301 z\u0334\u0335\u0336\u0337');
    expectPrinted(pdf, ['Kei [?] and [?], [?] é [?]', '[?] stands for letters or emoji']);
  });

  it('stay on the page at 80 of the widest letter', async () => {
    const pdf = await named('W'.repeat(80));
    expectPrinted(pdf, ['W'.repeat(80)]);
    expectWithinPages(pdf);
  });
});

it('keeps hostile text as text, and makes no link of it', async () => {
  const pdf = await print([{ copy: copyOf(played('hardnova')), notes: HOSTILE.join('\n') }]);
  expectPrinted(pdf, HOSTILE);
  expect(pdf.pages.flatMap(({ links }) => links)).toEqual([]);
});

it('flows texts of 10,000 characters over pages, whatever their shape', async () => {
  const numbered = (letter, joint) =>
    Array.from({ length: 1_660 }, (_, n) => `${letter}${1000 + n}`).join(joint);
  const texts = { background: numbered('b', ' '), allies: numbered('a', '\n'), enemies: 'Ж'.repeat(2_000) };
  const notes = numbered('n', '\n');
  const pdf = await print([{ copy: copyOf(played('micronauts'), texts), notes }]);
  expectPrinted(pdf, [texts.background, ...texts.allies.split('\n'), ...notes.split('\n')]);
  expect(pdf.text.match(/Ж/g)).toHaveLength(2_000);
  expectWithinPages(pdf);
  expect(pdf.pages.length).toBeLessThan(20);
});

it('flows the longest life, and columns taller than a page', async () => {
  const copy = copyOf(played('novarion'));
  const terms = Array.from({ length: 100 }, (_, term) => ({
    chapter: { title: `Term ${term + 1}` },
    caption: `Posting ${term + 1}`,
    sentences: [`${'Served far from home. '.repeat(8)}Left after posting ${term + 1}.`],
  }));
  const skills = copy.sheet.sections.find(({ title }) => title === 'Skills');
  skills.items = Array.from({ length: 90 }, (_, n) => ({
    id: `skill.${n}`,
    label: `Knack ${100 + n}`,
    value: 1,
  }));
  const long = { ...copy, story: terms };
  const pdf = await print([{ copy: long }]);
  expectPrinted(pdf, wordsOf(long));
  expectWithinPages(pdf);
  expect(pdf.pages[0].height).toBeCloseTo(841.89);
});

it('sets a Species die in another face, and prints every cell of a grid', async () => {
  const copy = copyOf(played('universe'));
  const notation = { runs: [{ text: 'D97' }, { text: 'd98', style: 'italic' }], spoken: '' };
  copy.sheet.sections.push({
    title: 'Dice',
    layout: 'levels',
    items: [{ id: 'x', label: 'Pool', notation }],
  });
  const pdf = await print([{ copy }]);
  const fontOf = (die) =>
    pdf.pages.flatMap(({ runs }) => runs).find(({ text }) => text.includes(die)).fontName;
  expect(fontOf('d98')).not.toBe(fontOf('D97'));
  const { rows } = copy.sheet.sections.find(({ figure }) => figure).figure;
  expectPrinted(
    pdf,
    rows.map(({ label, cells }) => label + cells.map((cell) => cell?.text ?? '').join('')),
  );
});

it('starts two columns on the next page, where they would run into the foot of this one', async () => {
  const copy = { ...copyOf(played('micronauts')), story: [] };
  const section = (title, layout, length, column = undefined) => ({
    title,
    layout,
    column,
    items: Array.from({ length }, (_, place) => ({ id: `${place}`, label: title, value: place })),
  });
  const columns = [section('Left', 'tags', 1, 'left'), section('Right', 'levels', 1, 'right')];
  const sheets = [35, 36, 37, 38, 39, 40, 41].map((lines) => ({
    copy: { ...copy, sheet: { ...copy.sheet, sections: [section('Line', 'levels', lines), ...columns] } },
  }));
  const { pages } = await print(sheets);
  const headed = (title) => pages.map(({ runs }) => runs.some(({ text }) => squashed(text) === title));
  expect(headed('LEFT')).toEqual(headed('RIGHT'));
  expect(pages.flatMap(({ runs }) => runs.filter(({ text, y }) => text === 'Left' && y < 48))).toEqual([]);
});
