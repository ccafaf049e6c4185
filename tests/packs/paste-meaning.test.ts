import { describe, expect, test } from 'vitest';
import { readPaste } from '@/lib/packs/paste';
import { valueAt } from '@/lib/packs/tree';
import { hardnova } from '@/lib/systems/hardnova';
import { novarion } from '@/lib/systems/novarion';
import { builtIn, pathOf, rowOf } from './support';

const army = (...rest) => pathOf(novarion, 'careers', 'army', ...rest);
const MISHAPS = army('mishaps', 'rows');
const before = (path) => valueAt(novarion.pack.tables, path);

const paste = (path, text, answers) => readPaste(builtIn(novarion), path, text, answers);

function stored(path, text, answers, at = path) {
  const { problems, workbook } = paste(path, text, answers);
  expect(problems).toEqual([]);
  return valueAt(workbook.tables, at);
}

/** The dice and the rows, as `[6] 1-3 Fell.` */
function mishaps(text, answers) {
  const { dice = [6, 6], rows } = stored(MISHAPS, text, answers, army('mishaps'));
  return `[${dice}] ${rows.map(({ from, to, text }) => `${from}-${to} ${text}`).join(' ')}`;
}

const shown = ({ preview }) => preview.rows.map((cells) => cells.map(({ text }) => text));
const score = (amount, ...attributes) => ({ type: 'attribute', attributes, amount });
const skill = (...skills) => ({ type: 'skill', skills });
const withEffect = (text) => `Roll\tEvent\tEffects\n2-12\tA.\t${text}`;

describe('the rows and the dice', () => {
  const SIX = '[6] 1-1 A. 2-2 B. 3-3 C. 4-4 D. 5-5 E. 6-6 F.';

  test.each([
    [
      '1d6\tMishap\n1-3\tFell off the gantry.\n4-6\tLost a bet.',
      '[6] 1-3 Fell off the gantry. 4-6 Lost a bet.',
    ],
    ['1d6\tEffect\n1-3\tFell.\n4-6\tGain an enemy.', '[6] 1-3 Fell. 4-6 Gain an enemy.'],
    ['| dice: 2d6 | Result |\n|---|:--|\n| 2-6 | A. |\n| **7-12** | B. |', '[6,6] 2-6 A. 7-12 B.'],
    ['2D6\tEvent\n2 through 6\tA.\n7 or higher\tB.', '[6,6] 2-6 A. 7-12 B.'],
    ['2D6 Event\n2 to 6 A.\n7 or higher B.', '[6,6] 2-6 A. 7-12 B.'],
    ['Up to 6 - A.\n7-12 - B.', '[6,6] 2-6 A. 7-12 B.'],
    ['Mishaps (d6)\n1. A.\n2. B.\n3. C.\n4. D.\n5. E.\n6. F.', SIX],
    ['Mishaps (d6)\n1) Fell off\n2-6) Lost a bet', '[6] 1-1 Fell off 2-6 Lost a bet'],
    ['1D\tEvent\n1-3\tA.\n4-6\tB.', '[6] 1-3 A. 4-6 B.'],
    ['d6\tEvent\td6\tEvent\n1\tA.\t4\tD.\n2\tB.\t5\tE.\n3\tC.\t6\tF.', SIX],
    ['d6,Event,,d6,Event\n1,A.,,5,E.\n2,B.,,6,F.\n3,C.\n4,D.', SIX],
    ['d6 Event d6 Event\n1 A. 4 D.\n2 B. 5 E.\n3 C. 6 F.', SIX],
    ['d6\t1-3\t4-6\nEvent\tA.\tB.', '[6] 1-3 A. 4-6 B.'],
    ['D66\tEvent\n11-36\tA.\n41-66\tB.', '[d66] 11-36 A. 41-66 B.'],
    ['Mishaps (d66)\n11-36 A.\n41+ B.', '[d66] 11-36 A. 41-66 B.'],
    ['3d6k2\tEvent\n6 or less\tA.\n7+\tB.', '[3d6kh2] 2-6 A. 7-12 B.'],
    ['Mishaps (4d6 drop lowest)\n3-9 A.\n10+ B.', '[4d6kh3] 3-9 A. 10-18 B.'],
    ['1D × 10\tEvent\n10-30\tA.\n40-60\tB.', '[d6×10] 10-30 A. 40-60 B.'],
    ['d6 Event\n1 -2 Dex\n2-6 B.', '[6] 1-1 −2 Dexterity. 2-6 B.'],
    ['2-6\t"Run, he said.\n7-12\tHe ran."', '[6,6] 2-6 "Run, he said. 7-12 He ran."'],
  ])('of %j', (text, meant) => expect(mishaps(text)).toBe(meant));

  test.each([
    ['D66\tEvent\n11-16\tA.\n17-20\tB.\n21-66\tC.', /^Line 3: d66 cannot give 17–20/],
    ['2d6x100\tEvent\n200-1000\tA.', /can come to more than 1,000/],
    ['11-36\tA.\n41-66\tB.', /^Line 2: 2d6 cannot give 41–66/],
    ['2d6+1\tEvent\n3-13\tA.', /with nothing added/],
    ['Mishaps (d6)\n2d6\tEvent\n2-6\tA.', /^The paste names d6 and 2d6/],
    ['2d6\tEvent\n2 bis 6\tA.\n7-12\tB.', /^Line 2, Roll: "2 bis 6" is not a number or a range/],
    ['2d6\tEvent\n2-12\tA.\n\tand so on', /^Line 3: It has only one cell/],
    ['2d6\tResult\n2-12\t1d6x100 credits', /^The column "Result" could be Effects/],
    ['2-12 Sold it. 1d6x100 credits', /has dice in it/],
    ['Roll,Effects,Out\n2-12,forced out,no', /"forced out" disagrees with a later cell/],
    [`${'x,'.repeat(120)}x`, /at most 120 columns/],
  ])('are not guessed in %j', (text, why) =>
    expect(paste(MISHAPS, text).problems).toEqual([expect.stringMatching(why)]),
  );

  test('are asked about where the rows do not fit the dice', () => {
    const text = '1-3\tA.\n4-6\tB.';
    expect(paste(MISHAPS, text).problems).toEqual([
      'Line 1: 2d6 cannot give 1. Say which dice the table is rolled on.',
    ]);
    expect(mishaps(text, { dice: 'd6' })).toBe('[6] 1-3 A. 4-6 B.');
  });

  test('of Benefits start at the lowest face and go past the highest, since rank is added', () => {
    const rows = stored(army('benefits', 'rows'), 'd6\tBenefit\n1\tRumor\n2-6\tShip Share\n7+\t300 credits', {
      blanks: 'clear',
    });
    expect(rows.map(({ from }) => from)).toEqual([1, 2, 7]);
  });

  test('of a table with one die stay on it', () => {
    expect(paste(army('growth'), '2d6\tEvent\n2-12\tA.').problems[0]).toMatch(/cannot have the odds of 2d6/);
    expect(paste(army('learning'), 'd6\tSkill\n1-6\tFix').losses[0]).toMatch(/names d6, but the rules set/);
  });
});

describe('“and” and “or”', () => {
  test.each([
    ['-1 Str and Con', [score(-1, 'str'), score(-1, 'con')]],
    ['Str & Con −1', [score(-1, 'str'), score(-1, 'con')]],
    ['-1 Str, Dex, and Con', [score(-1, 'str'), score(-1, 'dex'), score(-1, 'con')]],
    ['-1 Str and Con and Shoot', [score(-1, 'str'), score(-1, 'con'), skill('shoot')]],
    ['-1 Str or Con', [score(-1, 'str', 'con')]],
    ['Shoot & Stab', [skill('shoot'), skill('stab')]],
    ['Shoot + Stab', [skill('shoot'), skill('stab')]],
    ['Shoot or Stab, Fix', [skill('shoot', 'stab'), skill('fix')]],
    ['Fix; Shoot or Stab', [skill('fix'), skill('shoot', 'stab')]],
    ['+1 Str and Con modifier', ['str', 'con'].map((id) => ({ type: 'modifier', attributes: [id], cap: 2 }))],
    ['Injury: Arm and -1 Str', [{ type: 'injury', name: 'Arm' }, score(-1, 'str')]],
  ])('%s', (text, effects) => expect(stored(MISHAPS, withEffect(text))[0].effects).toEqual(effects));

  test.each([
    ['Shoot, Stab or Punch', 'could be one choice or several effects'],
    ['+1 Str, Dex or Con', 'could be one choice or several effects'],
    ['Shoot or 300 credits', 'is a choice between entries'],
    ['Injury: Arm or -1 Str', 'is a choice between entries'],
    ['Lose 200 credits and Combat Rifle', 'does not say whether all of it is lost'],
    ['1d6x100 credits', 'has dice in it'],
    ['-1d3 Str', 'has dice in it'],
    ['Con 6+', 'is a check or a condition'],
    ['Str 9+ or Con 9+', 'is a check or a condition'],
  ])('%s %s', (text, why) =>
    expect(paste(MISHAPS, withEffect(text)).problems).toEqual([expect.stringContaining(`"${text}" ${why}`)]),
  );

  test('are not taken for each other in a list of names', () => {
    expect(paste(army('learning'), 'Roll\tSkill\n1\tShoot & Stab').problems[0]).toMatch(
      /only a choice of one/,
    );
    const text = 'Species\tGimmicks\nMigado\tAstrosense or Musclebound';
    expect(readPaste(builtIn(hardnova), ['species-limits', 'rows'], text).problems[0]).toMatch(
      /is a choice, and/,
    );
  });
});

describe('a career', () => {
  const text = (heading, cell) => `Name\t${heading}\n${before(army('name'))}\t${cell}`;
  const career = (...cell) => stored(['careers', 'rows'], text(...cell), {}, army());

  test('takes a check from one cell', () => {
    expect(career('Entry', 'Dex 6+').entry).toEqual({ target: 6, attributes: ['dex'], skills: [] });
    expect(career('Entry', 'Str or Con 9+').entry).toMatchObject({ target: 9, attributes: ['str', 'con'] });
    expect(career('Entry', 'none').entry).toBeUndefined();
    expect(paste(['careers', 'rows'], text('Entry', 'Str 9+ or Con 9+')).problems[0]).toMatch(
      /several targets/,
    );
  });

  test('needs any or all of its qualifications, as they are written', () => {
    const qualifications = ['str', 'con'].map((attribute) => ({ type: 'attribute', attribute, score: 9 }));
    expect(career('Qualifications', 'Str 9+ or Con 9+')).toMatchObject({ qualifications, needs: 'any' });
    expect(career('Qualifications', 'Str 9+ and Con 9+')).toMatchObject({ qualifications, needs: 'all' });
    expect(
      paste(['careers', 'rows'], text('Qualifications', 'Str 9+, Con 9+ or Dex 9+')).problems[0],
    ).toMatch(/all of its parts, or any one/);
  });
});

describe('what the paste does not give', () => {
  test('stays in a table of faces, and is shown', () => {
    const text = 'Roll\tDescription\n1-2\tNew.';
    const old = before(army('growth'));
    expect(stored(army('growth'), text)).toEqual(
      old.map((row, index) => (index < 2 ? { ...row, text: 'New.' } : row)),
    );
    const { preview } = paste(army('growth'), text);
    expect(preview.headings.at(-1)).toEqual({ label: 'Effects', given: false });
    expect(preview.rows[0]).toEqual([
      { text: '1' },
      { text: 'New.', was: old[0].text },
      { text: '+2 Strength' },
    ]);
  });

  test('stays in a table of the same ranges', () => {
    const lines = before(MISHAPS).map(({ from, to }) => `${from}-${to}\tNew.`);
    expect(stored(MISHAPS, lines.join('\n'))).toEqual(
      before(MISHAPS).map((row) => ({ ...row, text: 'New.' })),
    );
  });

  test('is asked about where only some ranges are the same', () => {
    const text = '2\tA.\n3-12\tB.';
    expect(paste(MISHAPS, text).problems).toEqual([expect.stringMatching(/kept or cleared/)]);
    expect(stored(MISHAPS, text, { blanks: 'keep' })[0]).toEqual({ ...before(MISHAPS)[0], text: 'A.' });
    expect(stored(MISHAPS, text, { blanks: 'clear' })[0]).toEqual({
      from: 2,
      to: 2,
      text: 'A.',
      effects: [],
      exits: false,
    });
  });

  test('stays in a table whose rows have only their order', () => {
    const rows = before(['movement', 'rows']);
    expect(stored(['movement', 'rows'], `Metres${'\n3'.repeat(rows.length)}`)).toEqual(
      rows.map((row) => ({ ...row, metres: 3 })),
    );
  });
});

describe('a blank cell', () => {
  const LIMITS = ['species-limits', 'rows'];
  const { workbook } = readPaste(
    builtIn(hardnova),
    LIMITS,
    'Species\tFitness\tGimmicks\nMigado\t2-7\tMusclebound',
  );
  const blank = (answers, cells = '\t') =>
    readPaste(workbook, LIMITS, `Species\tFitness\tGimmicks\nMigado\t${cells}`, answers);
  function migado({ workbook }) {
    const { abilities, gimmicks } = rowOf(workbook.tables['species-limits'], 'migado');
    return [abilities[0].min, abilities[0].max, ...gimmicks];
  }

  test('over a value blocks the paste', () => {
    expect(blank().problems).toEqual([expect.stringMatching(/kept or cleared/)]);
    expect(blank().blanks).toEqual(['Migado, Fitness: 2–7', 'Migado, Required gimmicks: Musclebound']);
  });

  test('keeps every value, or clears every one', () => {
    expect(blank({ blanks: 'keep' })).toMatchObject({ problems: [], losses: [] });
    expect(migado(blank({ blanks: 'keep' }))).toEqual([2, 7, 'musclebound']);
    const cleared = blank({ blanks: 'clear' });
    expect(migado(cleared)).toEqual([1, 5]);
    expect(cleared.losses).toContain('Migado, Required gimmicks: “Musclebound” is cleared.');
    expect(cleared.preview.rows[0][1]).toEqual({ text: '1–5', was: '2–7' });
  });

  test('is not a dash or “none”, which clear with no question', () =>
    expect(migado(blank({}, '—\tnone'))).toEqual([1, 5]));
});

describe('what has no place', () => {
  const TEXT = 'Army mishaps\n2d6\tEvent\tPage\n2-12\tA.\t41\nSee the errata';

  test('blocks the paste until it is left out, and is then listed with the rows that go', () => {
    const { problems, doubtful } = paste(MISHAPS, TEXT);
    expect(problems).toEqual([
      'The column "Page" has no place yet. Choose what it is, or leave it out.',
      expect.stringMatching(/^Line 4: It has only one cell/),
    ]);
    const pasted = paste(MISHAPS, TEXT, { columns: { 2: '' }, leftOut: doubtful.map(({ key }) => key) });
    expect([pasted.problems, shown(pasted)]).toEqual([[], [['2–12', 'A.']]]);
    expect(pasted.losses.slice(0, 4)).toEqual([
      'Line 1, "Army mishaps", is a title and is left out.',
      'Line 4, "See the errata", is left out.',
      'The column "Page" is left out: 41',
      expect.stringMatching(
        /^A row is removed\. Roll: 2 · Description: Was the only one .* Forced out: yes$/,
      ),
    ]);
    expect(pasted.losses).toHaveLength(3 + before(MISHAPS).length);
  });

  test('is asked about again once its line has changed', () => {
    const answers = { columns: { 2: '' }, leftOut: paste(MISHAPS, TEXT).doubtful.map(({ key }) => key) };
    expect(paste(MISHAPS, TEXT.replace('See the errata', 'Fell'), answers).problems).toHaveLength(1);
  });

  test.each([
    ['Name\tCost (thousands)\nKite\t3', /^The column "Cost \(thousands\)" could be/],
    ['Name,Cost\nKite,300¹', /"300¹" is not a number/],
    ['Jet Boots 300 2', /^Column 2 could be Cost/],
    ['Name Cost Enc\nMark 2 Kite 30 1', /"Kite 30 1" is not a number/],
  ])('includes a number that may mean something else: %j', (text, why) =>
    expect(paste(['gear', 'rows'], text).problems[0]).toMatch(why),
  );
});
