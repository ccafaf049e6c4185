import { describe, expect, it } from 'vitest';
import { PLAIN_ART } from '@/lib/engine/art';
import { pin } from '@/lib/engine/system';
import { autoplay } from '@/lib/lab/autoplay';
import { simulate } from '@/lib/lab/simulate';
import { align } from '@/lib/lab/simulate/align';
import { checkGame } from '@/lib/language/check';
import { namer } from '@/lib/story/names';
import { explain } from '@/lib/views/explain';
import { glossaryFor, publicGlossary } from '@/lib/views/glossary';
import { sheetCopyOf } from '@/lib/views/sheet-copy';
import { csvOf, csvRowOf } from '@/server/exports/csv';
import { problemsOf, systemOf, textOf } from './support';

const STAMP = { at: '2031-01-01T00:00:00.000Z', by: 'cli' };

const traits = {
  Kin: {
    'one of': [
      { name: 'Belter', about: 'Born in a rock.' },
      { name: 'Heir', about: 'Born rich.' },
    ],
  },
  Stats: { each: ['Grit', 'Wits'], modifier: 'score - 1' },
  Skills: { each: ['Pilot', 'Fix', 'Talk'], untrained: -1, max: 3 },
  Cash: { start: 1500, show: 'Cr{score}', about: 'What is in the purse.' },
  Debt: { min: 0 },
  Health: '6 + Grit * 2',
  Gear: { 'list of': ['Rope', 'Torch'] },
  Secret: { start: 7, hidden: true },
};
const steps = [{ set: { Grit: 2, Wits: 0 } }, 'Belter, +2 Pilot, Fix-0, 2 Rope'];

const lived = (game) => autoplay(pin(systemOf({ traits, steps, ...game })), 'a', STAMP);
const sheetWith = (sheet) => sheetCopyOf(lived({ sheet })).sheet;

const outline = ({ sections }) =>
  sections
    .filter(({ items }) => items.length > 0)
    .map(({ title, layout, column, items }) => [
      [title, layout, column].filter(Boolean).join(' '),
      ...items.map(({ label, value, note }) =>
        [label, value, note].filter((each) => each !== undefined).join(' '),
      ),
    ]);

describe('a game with no sheet of its own', () => {
  it('shows every trait that is set and not hidden, with the skills beside the lists', () => {
    const { sheet } = sheetCopyOf(lived());
    expect(sheet.headline).toBe('Belter');
    expect(outline(sheet)).toEqual([
      ['Record facts', 'Kin Belter', 'Cash Cr1,500', 'Health 10'],
      ['Stats scores', 'Grit 2 +1', 'Wits 0 −1'],
      ['Skills levels left', 'Fix 0', 'Pilot 2'],
      ['Gear tags right', 'Rope ×2'],
    ]);
  });

  it('gives a spreadsheet numbers, and not their words', () => {
    const [head, row] = csvOf([csvRowOf(sheetCopyOf(lived()))])
      .replaceAll('"', '')
      .split('\r\n');
    expect(head).toContain(
      'Record: Cash,Record: Health,Stats: Grit,Stats: Wits,Skills: Fix,Skills: Pilot,Gear',
    );
    expect(row).toContain(',1500,10,2,0,0,2,Rope ×2,');
  });

  it('explains a derived number by what it is worked out from', () => {
    const character = lived();
    const health = sheetCopyOf(character).sheet.sections[0].items.at(-1);
    expect(health.from).toEqual(['stats.grit']);
    expect(explain(character, [health.id, ...health.from]).steps).toMatchObject([{ change: 'Grit 2' }]);
  });
});

describe('a sheet section', () => {
  it('has the traits, scores, formulas and text that it lists, in its layout and column', () => {
    const sheet = sheetWith({
      form: 'Work permit',
      masthead: 'frame',
      sections: {
        Vitals: { show: ['Health', 'Grit', { Dodge: 'Wits + Pilot + 5' }], layout: 'scores', column: 'left' },
        Papers: [
          { Purse: 'Cash' },
          { Born: 'As {a(Kin)}' },
          'Secret',
          'Gear',
          { Owes: 'Debt + 1', when: 'Debt > 0' },
        ],
        Knacks: { show: 'Skills', layout: 'tags' },
      },
    });
    expect(sheet.design).toMatchObject({ form: 'Work permit', masthead: 'frame', scores: 'box' });
    expect(outline(sheet).slice(0, 2)).toEqual([
      ['Vitals scores left', 'Health 10', 'Grit 2 +1', 'Dodge 7'],
      ['Papers facts', 'Purse Cr1,500', 'Born As a Belter', 'Secret 7', 'Gear Rope ×2'],
    ]);
    expect(sheet.sections[0].items[2].from).toEqual(['stats.wits', 'skills.pilot']);
    expect(sheet.sections[2].items.map(({ label }) => label)).toEqual(['Fix: 0', 'Pilot: 2']);
  });

  it('leaves no stray comma in a headline whose parts are empty', () => {
    const headline = '{if(Debt, "Debtor")}, {Kin}, {if(Debt, "wanted")}, worth {Cash},';
    expect(sheetWith({ headline }).headline).toBe('Belter, worth 1,500');
  });

  it.each([
    [{ sections: { A: ['Helth'] } }, 'Did you mean Health?'],
    [{ sections: { A: ['Rope'] } }, 'is not a trait or a score'],
    [{ sections: { A: null } }, 'what this section is to "show"'],
    [{ sections: { A: { show: 'Cash', layout: 'pie' } } }, 'facts, scores, levels, tags or prose'],
    [{ headline: '{Nobody}' }, 'Nothing is called'],
  ])('is refused at its line: %j', (sheet, said) => {
    const [problem, ...others] = problemsOf({ traits, steps, sheet });
    expect(problem.message).toContain(said);
    expect(problem.line).toBeGreaterThan(textOf({ traits }).split('\n').length - 1);
    expect(others).toEqual([]);
  });

  it('shows a fault as ?, spoils no other line, and fails the check', () => {
    const sheet = { sections: { A: [{ Share: 'Cash / Wits' }, 'Health'] } };
    expect(outline(sheetWith(sheet))).toEqual([['A facts', 'Share ?', 'Health 10']]);
    expect(checkGame(textOf({ traits, steps, sheet })).problems).toMatchObject([
      { message: 'This divides by 0.' },
    ]);
  });
});

describe('the glossary', () => {
  const character = lived({ words: { 'haul, hauled': 'What a run brings home.' } });
  const { game } = character.standing;

  it('has each about, and the words', () => {
    expect(glossaryFor(game).slice(0, 4)).toMatchObject([
      { id: 'belter', kind: 'Kin', meaning: 'Born in a rock.' },
      { name: 'Heir' },
      { name: 'Cash', meaning: 'What is in the purse.' },
      { name: 'Haul', forms: ['haul', 'hauled'] },
    ]);
  });

  it('keeps the GM’s sentences, and the rows that a sheet lacks, from a reader outside the campaign', () => {
    const open = JSON.stringify(publicGlossary(game, sheetCopyOf(character)));
    expect(open).toContain('Belter');
    expect(open).not.toMatch(/Heir|Born in a rock|Haul/);
  });
});

it('words a thing that is lost, as a loss', () => {
  const { effect, trend, pack } = systemOf({ traits, steps });
  const change = { id: 'gear', from: ['rope', 'torch', 'rope'], to: ['torch'] };
  expect([effect(change, pack.tables), trend(change, pack.tables)]).toEqual(['Lost Rope ×2', 'loss']);
});

it('makes names from the lists, and draws the art that is named', () => {
  const system = systemOf({ steps: [], scene: 'Wreck', names: { Given: ['Ada'], Family: ['de la Rue'] } });
  expect(namer(() => 0)(system.names({}))).toBe('Ada de la Rue');
  expect(system.art.emblem).toBe(PLAIN_ART.emblem);
  expect(system.art.scene).not.toBe(PLAIN_ART.scene);
  expect(problemsOf({ steps: [], scene: 'M0 0z' })[0].message).toContain('horizon, fleet, wreck or city');
});

describe('the lab', () => {
  const system = systemOf({
    traits: { Age: 18, Fortune: { min: -1_000_000_000, max: 1_000_000_000 } },
    'house rules': { Poor: 'Nobody has much.' },
    steps: [
      '1d6 Age',
      { roll: 'Fortune', dice: 'd100' },
      { set: { Fortune: 'if(Poor, 3, Fortune * 9000000)' } },
    ],
  });
  const [rich, poor] = [{}, { poor: true }].map((rules) => simulate(pin(system, rules), 'lab', 500));

  it('counts years one by one, and money in bands, whatever their limits', () => {
    const [age, fortune] = rich.scales;
    expect(age.spread.map(({ value }) => value)).toEqual([19, 20, 21, 22, 23, 24]);
    expect(fortune.spread.map(({ value }) => value / 1e6)).toEqual([5, 10, 20, 50, 100, 200, 500]);
  });

  it('bands both sides of a number that is wide on one', () => {
    expect(align([poor, rich]).scales[1].rows[0]).toMatchObject({ label: '2+', counts: [500, 0] });
  });
});
