import { createElement } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import { describe, expect, it } from 'vitest';
import { RollCard } from '@/app/_features/character/roll-card';
import { checkPack } from '@/lib/packs/check';
import { differences } from '@/lib/packs/difference';
import { withEntry } from '@/lib/packs/edit';
import { workbookOf, parsePack } from '@/lib/packs/inspect';
import { readPaste } from '@/lib/packs/paste';
import { valueAt } from '@/lib/packs/tree';
import { upgradePack } from '@/lib/packs/upgrade';
import { rulebookOf } from '@/lib/packs/rulebook';
import { pin } from '@/lib/engine/system';
import { logOf } from '@/lib/views/log';
import { interventionsOf } from '@/lib/views/sheet';
import { turnOf } from '@/lib/views/turn';
import { novarion } from '@/lib/systems/novarion';
import { chanceOfExit, chanceOfMishap } from '@/lib/systems/novarion/rules/checks';
import { entriesInWords } from '@/server/features/webhook/wording';
import { Table } from '@/tests/engine/support/table';
import { builtIn, edited, faultsIn, packOf, pathOf, rowOf } from '@/tests/packs/support';
import { playOn, VETERAN } from './ledger';

const army = (...rest) => pathOf(novarion, 'careers', 'army', ...rest);
const D66 =
  'D66\tEvent\tEffects\n11-36\tFell.\tforced out\n41-42\tSlipped.\tRumor\n43-66\tLost a bet.\tRumor';

function pasted(text, path = army('mishaps', 'rows'), workbook = builtIn(novarion)) {
  const result = readPaste(workbook, path, text);
  expect(result.problems).toEqual([]);
  return result;
}

/** The veteran's second term ends in a Mishap. */
const atMishap = (text) =>
  playOn(
    new Table(pin(novarion, {}, packOf(novarion, pasted(text).workbook))),
    VETERAN,
    'term/2/mishap-table',
  );

const give = (table, kind, faces) => table.act({ kind, step: table.step, faces });

describe('a pasted D66 table', () => {
  it.each([
    ['Mishaps', army('mishaps', 'rows')],
    ['a polity’s Growth', pathOf(novarion, 'polities', 'verrane', 'growth', 'rows')],
  ])('is stored in %s, and passes the check with no gaps', (_, path) => {
    const { workbook, gaps, losses } = pasted('D66\tEvent\n11-36\tA.\n41-66\tB.', path);
    expect(valueAt(workbook.tables, path.slice(0, -1))).toMatchObject({
      dice: 'd66',
      rows: [
        { from: 11, to: 36, text: 'A.' },
        { from: 41, to: 66, text: 'B.' },
      ],
    });
    expect(losses).toContainEqual(expect.stringContaining('The table will be rolled on d66'));
    expect([gaps, checkPack(novarion, packOf(novarion, workbook)).problems]).toEqual([[], []]);
  });

  it('has its true gaps and overlaps found, and may span numbers that never come up', () => {
    const gaps = (...ranges) =>
      pasted(`D66\tEvent\n${ranges.map((range) => `${range}\tA.`).join('\n')}`).gaps;
    expect(gaps('11-20', '21-40', '41-66')).toEqual([]);
    expect(gaps('12-16', '31-56')).toEqual(
      ['11', '21–26', '61–66'].map((span) => `No row takes a roll of ${span}.`),
    );
    expect(gaps('11-22', '22-66')).toEqual(['An earlier row also takes a roll of 22.']);
  });

  it('must take the numbers between as well, where a bonus can reach them', () => {
    const { workbook } = pasted('D66\tEvent\n11-36\tA.\n41-66\tB.', army('benefits', 'rows'));
    const faults = (perRank, officerBonus) =>
      faultsIn(
        novarion,
        workbook
          .with(army('benefits', 'perRank'), perRank)
          .with(army('benefits', 'officerBonus'), officerBonus),
      );
    expect(faults(0, 0)).toEqual([]);
    for (const found of [faults(1, 0), faults(0, 2)])
      expect(found).toEqual([expect.stringContaining('No row takes a roll of 37–40.')]);
  });

  it('gets a new row at the next number that can come up', () => {
    const path = army('mishaps', 'rows');
    const workbook = withEntry(pasted('D66\tEvent\n11-16\tA.').workbook, path);
    expect(valueAt(workbook.tables, path).at(-1)).toMatchObject({ from: 21, to: 21 });
  });

  it('is named in the list of changes and on the rules page', () => {
    const { workbook } = pasted(D66);
    expect(differences(builtIn(novarion), workbook).map(({ words }) => words)).toContainEqual(
      expect.stringMatching(/Mishaps, Dice: .* → d66$/),
    );
    expect(JSON.stringify(rulebookOf(pin(novarion, {}, packOf(novarion, workbook))))).toContain(
      '"columns":["d66"',
    );
  });

  it('shows its exact odds, and counts them in the chance of being forced out', () => {
    const table = atMishap(D66);
    const [roll] = turnOf(table.character).rolls;
    expect(roll.rows.map(({ odds }) => odds)).toEqual(['1/2', '1/18', '4/9']);
    const { life } = table.now;
    const career = rowOf(life.tables.careers, 'army');
    expect(chanceOfExit(life, career).share).toBeCloseTo(chanceOfMishap(life, career).share / 2, 12);
  });

  it.each([
    [[3, 6], 36, 'Fell.'],
    [[6, 3], 63, 'Lost a bet.'],
    [[4, 1], 41, 'Slipped.'],
  ])('reads %j as %i', (faces, total, text) => {
    const table = give(atMishap(D66), 'set-roll', faces);
    expect(table.latest('term/2/mishap-table')).toMatchObject({ dice: [6, 6], faces });
    expect(logOf(table.character, {}).at(-1)).toMatchObject({
      total,
      outcome: expect.stringContaining(text),
    });
    expect(table.now.life.story.flatMap(({ sentences }) => sentences)).toContain(text);
  });
});

it('a table on kept dice tells everyone which die was dropped', () => {
  const table = give(atMishap('3d6kl2\tEvent\n2-6\tA.\n7-12\tB.'), 'typed-roll', [2, 6, 3]);
  const log = logOf(table.character, {});
  const card = renderToStaticMarkup(createElement(RollCard, { line: log.at(-1) }));
  expect(card.match(/d6 showing [^"]*/g)).toEqual(['d6 showing 2', 'd6 showing 6, dropped', 'd6 showing 3']);
  expect(card).toContain('>= 5');
  expect(entriesInWords(log, log.length - 1, 'Ada')[0].replaceAll('\\', '')).toContain(
    '3d6kl2: 2 + 3 = 5 (dropped: 6) → **No lasting effect: A.**',
  );
  expect(interventionsOf(table.character)).toEqual([expect.stringContaining('2 + 3 = 5 (dropped: 6)')]);
});

it.each([
  ['d6 or so', 'is neither dice nor a number'],
  ['d66+1', 'with nothing added'],
  ['d66+d6', 'up to six like dice'],
  ['7d6kh2', 'up to six like dice'],
  ['2d6*100', 'more than 1,000'],
])('a pack file with dice of %j has that one fault', (dice, why) => {
  const workbook = builtIn(novarion).with(army('mishaps', 'dice'), dice);
  expect(faultsIn(novarion, workbook)).toEqual([expect.stringMatching(`Mishaps, Dice: .*${why}`)]);
});

it('a table with a row for each face takes no reading', () => {
  expect(readPaste(builtIn(novarion), army('growth'), 'd20x2\tEvent\n2\tA.').problems).toEqual([
    'This table is rolled on one die, so it cannot have the odds of d20x2.',
  ]);
});

describe('revision 1', () => {
  const { previous } = novarion;
  const withDice = (dice) =>
    edited(previous, ({ careers }) => {
      rowOf(careers, 'army').mishaps = {
        dice,
        rows: [{ from: 1, to: 66, text: 'A.', effects: [], exits: false }],
      };
    });

  it('takes no reading', () => {
    expect(() => parsePack(previous.packSchema, withDice('d66'))).toThrow('Dice: This must be a list.');
  });

  it('keeps its die of 66 sides when it is carried forward, until a D66 table is pasted over it', () => {
    const pack = upgradePack(novarion, parsePack(previous.packSchema, withDice([66])));
    expect(valueAt(pack.tables, army('mishaps', 'dice'))).toEqual([66]);
    expect(pasted(D66, undefined, workbookOf(novarion.packSchema, pack)).losses).toContain(
      'The table will be rolled on d66, and no longer on d66 (66 sides).',
    );
  });
});
