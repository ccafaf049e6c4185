import { parse } from 'csv-parse/sync';
import { fromMarkdown } from 'mdast-util-from-markdown';
import { gfmFromMarkdown } from 'mdast-util-gfm';
import { gfm } from 'micromark-extension-gfm';
import { expect, it } from 'vitest';
import { pin } from '@/lib/engine/system';
import { autoplay } from '@/lib/lab/autoplay';
import { logOf } from '@/lib/views/log';
import { csvOf, csvRowOf } from '@/server/exports/csv';
import { discordOf } from '@/server/exports/discord';
import { markdownOf } from '@/server/exports/markdown';
import { entriesInWords } from '@/server/features/webhook/wording';
import { customSystem, soundGame } from '@/lib/language/load';
import { textOf } from '../language/support';
import { copyOf, HOSTILE, STAMP } from './support/copies';

/** A character of a game that has these words wherever a GM can put any. */
function playedWith(words) {
  const named = (what) => `${words} ${what}`;
  const text = textOf({
    summary: words,
    credit: words,
    traits: {
      [named('number')]: { start: 3, show: named('{score}') },
      [named('scores')]: { each: [named('score')], start: 1 },
      [named('gear')]: { 'list of': [named('thing')] },
      Home: { 'one of': 'Homes' },
    },
    'house rules': { [named('rule')]: { about: words, id: 'rule' } },
    chapters: { [named('chapter')]: [{ roll: named('roll'), on: 'Homes' }, { caption: words }] },
    tables: {
      Homes: {
        source: 'stand-in',
        note: words,
        rows: ['one', 'two'].map((each) => ({ name: named(each), story: named('story') })),
      },
    },
    sheet: {
      headline: words,
      form: words,
      sections: {
        [named('facts')]: [named('number'), 'Home'],
        [named('section')]: named('scores'),
      },
    },
  }).replace('name: Test', () => `name: ${JSON.stringify(words)}`);
  return autoplay(pin(customSystem(soundGame(text)), { rule: true }), 'seed', STAMP);
}

/** Braces are a formula's, and a name is short. */
const WORDS = HOSTILE.map((text) => text.replace(/[{}]/g, '').slice(0, 40).trim());

const typesIn = (node) => [node.type, ...(node.children ?? []).flatMap(typesIn)];

const shapeOf = (character) =>
  typesIn(
    fromMarkdown(markdownOf(copyOf(character)), {
      extensions: [gfm()],
      mdastExtensions: gfmFromMarkdown().slice(1),
    }),
  );

const bareSignsOf = (character) =>
  [...discordOf(copyOf(character)), ...entriesInWords(logOf(character, {}), 0, 'Owen')]
    .join('\n')
    .replace(/\\./g, '')
    .match(/[*_~`|<>#[\]]|@\w|:\/|^- |^\d+\./gm);

it.each(WORDS)('a game’s %s stays text in Markdown, Discord and CSV', (words) => {
  const [odd, plain] = [playedWith(words), playedWith('Ada')];
  expect(shapeOf(odd)).toEqual(shapeOf(plain));
  expect(bareSignsOf(odd)).toEqual(bareSignsOf(plain));
  const cells = parse(csvOf([csvRowOf(copyOf(odd))]), { bom: true }).flat();
  expect(cells.filter((cell) => /^\s*[=+\-@]/.test(cell))).toEqual([]);
  expect(cells.filter((cell) => cell.includes(words)).length).toBeGreaterThan(5);
});
