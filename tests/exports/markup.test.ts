import { parse } from 'csv-parse/sync';
import { fromMarkdown } from 'mdast-util-from-markdown';
import { gfmFromMarkdown } from 'mdast-util-gfm';
import { gfm } from 'micromark-extension-gfm';
import { describe, expect, it } from 'vitest';
import { SYSTEMS } from '@/lib/systems';
import { csvOf, csvRowOf } from '@/server/exports/csv';
import { discordOf } from '@/server/exports/discord';
import { markdownOf } from '@/server/exports/markdown';
import { attachment, fileName } from '@/server/http/files';
import { copyOf, HOSTILE, played, withoutBreaks } from './support/copies';

const persona = played('micronauts');
const everywhere = (text) => copyOf(persona, { name: text, pronouns: text, background: text, allies: text });

const nodesIn = (node) => [node, ...(node.children ?? []).flatMap(nodesIn)];

/** As GitHub's parser reads it, less its last pass, which links any plain text that looks like an address. */
const read = (markdown) =>
  nodesIn(fromMarkdown(markdown, { extensions: [gfm()], mdastExtensions: gfmFromMarkdown().slice(1) }));

const shapeOf = (nodes) => nodes.map(({ type }) => type);
const textsIn = (nodes) => nodes.flatMap(({ type, value }) => (type === 'text' ? withoutBreaks(value) : []));

describe('Markdown', () => {
  it.each(HOSTILE)('reads %s back as text, in a document of the same shape', (text) => {
    const markdown = markdownOf(everywhere(text));
    expect(shapeOf(read(markdown))).toEqual(shapeOf(read(markdownOf(everywhere('Ada')))));
    expect(textsIn(read(markdown)).filter((each) => each.startsWith(text))).toHaveLength(4);
    expect(markdown).not.toMatch(/@\w/);
  });

  it('draws a grid as a table', () => {
    const [table] = read(markdownOf(copyOf(played('universe')))).filter(({ type }) => type === 'table');
    expect(textsIn(nodesIn(table)).filter((cell) => cell.endsWith('(home)'))).toHaveLength(1);
  });
});

it('keeps a notation’s underline and italic, or says them', () => {
  const runs = [{ text: 'D8', style: 'underline' }, { text: ' + ' }, { text: 'd6', style: 'italic' }];
  const items = [
    { id: 'x', label: 'Duel', value: 'D8 + d6', notation: { runs, spoken: 'racial d8, species d6' } },
  ];
  const copy = {
    ...copyOf(persona),
    sheet: { headline: '', sections: [{ title: 'Talents', layout: 'levels', items }] },
  };
  expect(markdownOf(copy)).toContain('- **Duel:** <ins>D8</ins> + *d6*\n');
  expect(discordOf(copy)[0]).toMatch(/^- \*\*Duel:\*\* __D8__ \\?\+ \*d6\*$/m);
  expect(csvOf([csvRowOf(copy)])).toContain('"racial d8, species d6"');
});

describe('Discord', () => {
  const unescaped = (text) => withoutBreaks(text).replace(/\\(\W|_)/g, '$1');

  it.each(HOSTILE)('leaves no sign of %s bare', (text) => {
    const bareSigns = (copy) =>
      discordOf(copy)
        .join('\n')
        .replace(/\\./g, '')
        .match(/[*_~`|<>#[\]]|@\w|:\/|^- |^\d+\./gm);
    expect(bareSigns(everywhere(text))).toEqual(bareSigns(everywhere('Ada')));
    // Once for each of the four texts, and as the name that opens each of the story's two passages.
    expect(unescaped(discordOf(everywhere(text)).join('\n')).split(text)).toHaveLength(7);
  });

  it.each(['*', '😀', '@', 'word ', 'a\n', '\\'])(
    'fits 10,000 characters of %j in messages, and loses none',
    (unit) => {
      const background = `START${unit.repeat(9_990 / unit.length)}END`;
      const messages = discordOf(copyOf(persona, { background }));
      expect(messages.filter((message) => message.length > 2_000 || !message.isWellFormed())).toEqual([]);
      expect(messages.map(unescaped).join('').replace(/\s/g, '')).toContain(background.replace(/\s/g, ''));
    },
  );

  it.each(SYSTEMS)('breaks a sheet of $id only between sections', ({ id }) => {
    for (const message of discordOf(copyOf(played(id)))) expect(message).toMatch(/^###? [^]{1,1996}$/);
  });
});

describe('CSV', () => {
  const table = (copies, options) =>
    parse(csvOf(copies.map((copy) => csvRowOf(copy, copy.name))), { bom: true, ...options });

  it('has no cell that a spreadsheet would work out', () => {
    const names = [...HOSTILE, ' =1', '\t=1', '＝1'];
    const rows = table(names.map(everywhere));
    expect(rows.flat().filter((cell) => /^\s*[=+\-@＝]/.test(cell))).toEqual([]);
    expect(rows.slice(1).map(([name]) => name.replace(/^'/, ''))).toEqual(names.map((name) => name.trim()));
  });

  it('has a column for each skill that anyone has, all together', () => {
    const copies = ['1', '2', '3'].map((seed) => copyOf(played('hardnova', seed)));
    const rows = table(copies, { columns: true });
    copies.forEach(({ sheet }, place) => {
      const skills = sheet.sections.find(({ title }) => title === 'Skills').items;
      const filled = Object.entries(rows[place]).filter(
        ([column, cell]) => column.startsWith('Skills: ') && cell,
      );
      expect(Object.fromEntries(filled)).toEqual(
        Object.fromEntries(skills.map(({ label, value }) => [`Skills: ${label}`, String(value)])),
      );
    });
    expect(
      Object.keys(rows[0])
        .map((column) => (column.startsWith('Skills: ') ? 's' : '-'))
        .join(''),
    ).toMatch(/^-+s+-+$/);
  });

  it('writes a signed figure as a number', () => {
    const items = [
      { id: 'a', label: 'Up', value: '+1' },
      { id: 'b', label: 'Down', value: '−2' },
    ];
    const copy = {
      ...copyOf(persona),
      sheet: { headline: '', sections: [{ title: 'Rank', layout: 'scores', items }] },
    };
    expect(csvOf([csvRowOf(copy)])).toContain(',1,-2,');
  });
});

describe('a file’s name', () => {
  it.each([
    ...HOSTILE,
    '...',
    '.profile',
    'a\u202Egnp.exe',
    'x"\r\nSet-Cookie: a=b',
    '😀'.repeat(40),
    '語'.repeat(80),
  ])('made from %j is one harmless name', (title) => {
    const name = fileName(title, 'pdf');
    expect(name).toMatch(/^[^.<>:"/\\|?*\p{C}]+\.pdf$/u);
    expect(name).not.toBe('CON.pdf');
    expect(Buffer.byteLength(name)).toBeLessThanOrEqual(255);
    expect(attachment('', 'application/pdf', name).headers.get('content-disposition')).toMatch(
      /^attachment; filename=[ -~]+$/,
    );
  });

  it('keeps the letters of any script', () => {
    expect(fileName('Zoë Ёжик', 'md')).toBe('Zoë Ёжик.md');
  });
});
