import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { parse, stringify } from 'yaml';
import { CHAPTER } from '@/lib/language/chapters';
import { checkGame } from '@/lib/language/check';
import { FILE } from '@/lib/language/file';
import { FUNCTIONS } from '@/lib/language/formula/functions';
import { HOUSE_RULE } from '@/lib/language/house-rules';
import { customSystem, soundGame } from '@/lib/language/load';
import { PLAY } from '@/lib/language/play';
import { AWARD } from '@/lib/language/play/awards';
import { CHANGE } from '@/lib/language/play/changes';
import { QUESTION } from '@/lib/language/play/questions';
import { PLAY_ROLL } from '@/lib/language/play/rolls';
import { STATE, TRACK } from '@/lib/language/play/tracks';
import { VERBS } from '@/lib/language/steps';
import { OPTION } from '@/lib/language/steps/options';
import { ROW, TABLE } from '@/lib/language/tables';
import { TRAIT } from '@/lib/language/traits';
import { playWith, textOf } from './support';

const page = (name) => readFileSync(`docs/${name}.md`, 'utf8');
const blocksIn = (text) => [...text.matchAll(/```yaml\n(.*?)```/gs)].map(([, block]) => parse(block));

/** Adds a block to a game as a reader does: steps go after those that are there, and a trait replaces its namesake. */
function added(game, block, key = '') {
  if (key === 'steps') return [...(game ?? []), ...block];
  if (key === 'traits') return { ...game, ...block };
  if (typeof block !== 'object' || Array.isArray(block) || !game) return block;
  return {
    ...game,
    ...Object.fromEntries(Object.entries(block).map(([key, part]) => [key, added(game[key], part, key)])),
  };
}

describe('the tutorial', () => {
  const blocks = blocksIn(page('own-game'));
  const stages = blocks.map((_, place) =>
    stringify(blocks.slice(0, place + 1).reduce((game, block) => added(game, block))),
  );

  test.each(stages.map((text, place) => [place + 1, text]))('has a sound game after block %i', (_, text) => {
    expect(checkGame(text)).toMatchObject({ problems: [], warnings: [], unreached: [] });
  });

  test('comes to its finished file', () => {
    const [finished, built] = [readFileSync('docs/couriers.yaml', 'utf8'), stages.at(-1)].map((text) =>
      parse(text),
    );
    expect(finished).toEqual(built);
    expect(Object.keys(finished.chapters)).toEqual(Object.keys(built.chapters));
  });

  test('ends with a game that plays as it says', () => {
    const system = customSystem(soundGame(stages.at(-1)));
    const replies = {
      'stats/body': [1, 2],
      'stats/mind': [3, 4],
      'stats/cool': [4, 5],
      home: 'the-docks',
      skills: { drive: 2 },
      // Cool 9 adds 1, and Drive 2.
      'job/1/make-the-delivery': [1, 2],
      'job/1/cash': [3],
      'job/1/another-job': 'keep-driving',
      'job/2/make-the-delivery': [1, 1],
      'job/2/trouble': [2],
      'job/2/another-job': 'get-out',
      kit: { helmet: 1 },
    };
    const { values, prompt } = playWith(system, replies);
    expect(values).toMatchObject({ 'stats.body': 2, cash: 350, gear: ['helmet'] });
    expect(prompt.title).toBe('Your ride');
    expect(playWith(system, replies, { deadly: true }).story.at(-1)).toBe('Made one run too many.');
  });
});

describe('the reference', () => {
  const text = page('game-file');
  const [traits, ...blocks] = blocksIn(text);
  const base = {
    dice: '2d6',
    traits: { ...traits.traits, Cash: 100, Debt: 0, Gear: { 'list of': 'Kit' } },
    tables: {
      Trouble: ['Fire', 'Flood'],
      Careers: [{ name: 'Scout', entry: 'Body 6+', training: ['Pilot', 'Fix'] }, { name: 'Clerk' }],
      Kit: [{ name: 'Rope', price: 10 }],
    },
    steps: ['+1 Body'],
  };

  test.each([traits, ...blocks].map((block, place) => [place + 1, block]))(
    'has a sound example %i',
    (_, block) => {
      const game = Array.isArray(block)
        ? { ...base, steps: block }
        : block.chapters
          ? block
          : { ...base, ...block };
      expect(checkGame(textOf(game)).problems).toEqual([]);
    },
  );

  test('names every field and function', () => {
    const fields = [
      FILE,
      TRAIT,
      TABLE,
      ROW,
      HOUSE_RULE,
      CHAPTER,
      OPTION,
      ...[PLAY, TRACK, STATE, CHANGE, PLAY_ROLL, QUESTION, AWARD],
      ...[...VERBS.values()].map(({ fields }) => fields),
    ];
    const names = [...fields.flatMap(Object.keys), ...FUNCTIONS.keys()];
    expect(names.filter((name) => !new RegExp(`\`${name}[\`(]|\\b${name}:`).test(text))).toEqual([]);
  });
});
