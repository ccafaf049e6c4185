import { describe, expect, test } from 'vitest';
import { readPaste } from '@/lib/packs/paste';
import { valueAt } from '@/lib/packs/tree';
import { hardnova } from '@/lib/systems/hardnova';
import { micronauts } from '@/lib/systems/micronauts';
import { novarion } from '@/lib/systems/novarion';
import { universe } from '@/lib/systems/universe';
import { builtIn, faultsIn, pathOf, rowOf } from './support';

const army = (...rest) => pathOf(novarion, 'careers', 'army', ...rest);
const MISHAPS = army('mishaps', 'rows');

function pasted(system, path, text, answers) {
  const { problems, workbook } = readPaste(builtIn(system), path, text, answers);
  expect(problems).toEqual([]);
  return valueAt(workbook.tables, path);
}

const score = (amount, ...attributes) => ({ type: 'attribute', attributes, amount });

describe('a Mishap table', () => {
  const MEANT = [
    {
      from: 2,
      to: 4,
      text: 'Fell, and kept falling.',
      effects: [score(-2, 'str', 'dex', 'con')],
      exits: true,
    },
    {
      from: 5,
      to: 9,
      text: 'Made an enemy.',
      effects: [{ type: 'reputation', amount: -1, faction: 'far-traders-guild' }, { type: 'rumor' }],
      exits: false,
    },
    { from: 10, to: 12, text: 'Got away with it.', effects: [], exits: false },
  ];
  const ROWS = [
    ['Roll', 'Description', 'Effects', 'Forced out'],
    ['2-4', 'Fell, and kept falling.', '-2 Physical', 'yes'],
    ['5-9', 'Made an enemy.', '-1 Reputation (Far Traders’ Guild), Rumor', 'no'],
    ['10-12', 'Got away with it.', '', 'no'],
  ];
  const joined = (between, rows = ROWS) =>
    rows
      .map((cells) => cells.map((cell) => (cell.includes(between) ? `"${cell}"` : cell)).join(between))
      .join('\n');
  const TABS = joined('\t');

  test.each([
    ['tabs', TABS],
    ['commas', joined(',')],
    ['semicolons', joined(';')],
    [
      'a title and empty rows',
      `Mishaps, second printing,,,\n,,,\n${joined(',').replaceAll('\n', '\r\n\r\n')}`,
    ],
    ['no header', joined('\t', ROWS.slice(1))],
    ['a title and no header', `Mishaps\n${joined('\t', ROWS.slice(1))}`],
    [
      'other headings and another order',
      joined('\t', [['OUT', '2D6', 'event', 'Result'], ...ROWS.slice(1).map(([a, b, c, d]) => [d, a, b, c])]),
    ],
    [
      'en dashes, minus signs and a straight apostrophe',
      TABS.replace(/(\d)-/g, '$1–').replace('-2', '−2').replace('’', "'"),
    ],
    ['any letter case', TABS.replace('Physical', 'PHYSICAL').replace('Reputation (Far', 'reputation (far')],
    ['open ends', TABS.replace('2-4', '4 or less').replace('10-12', '10+')],
    ['rows out of order', joined('\t', [ROWS[0], ROWS[3], ROWS[1], ROWS[2]])],
    ['Markdown', joined(' | ').replace('\n', '\n--- | --- | --- | ---\n').replace(/^|$/gm, '|')],
    ['a code fence around it', `\`\`\`csv\n${joined(',')}\n\`\`\``],
    ['a header on each page', joined('\t', ROWS.toSpliced(2, 0, ROWS[0]))],
    [
      'only spaces, with a wrapped line',
      'MISHAPS\n2d6 Event Effect\n2–4 Fell, and kept falling. -2 Physical, forced out\n5–9 Made an enemy. -1 Reputation (Far\nTraders’ Guild), Rumor\n10–12 Got away with it.',
    ],
  ])('reads the same with %s', (_, text) => expect(pasted(novarion, MISHAPS, text)).toEqual(MEANT));

  test('takes its dice from its heading', () => {
    const { workbook, losses } = readPaste(builtIn(novarion), MISHAPS, 'd6\tEffect\n1-5\tRumor\n6\t+1 Str');
    expect(valueAt(workbook.tables, army('mishaps', 'dice'))).toEqual([6]);
    expect(losses).toContain('The table will be rolled on d6, and no longer on 2d6.');
    expect(faultsIn(novarion, workbook)).toEqual([]);
  });

  test.each([
    [
      'a misspelt attribute',
      TABS.replace('Physical', 'Dexterty'),
      /^Line 2, Effects: "Dexterty" .* Did you mean Dexterity\?$/,
    ],
    [
      'a misspelling after a sentence',
      '2-12 Fell hard. -2 Dexterty',
      /^Line 1, Effects: .* Did you mean Dexterity\?$/,
    ],
    ['a range that became a date', TABS.replace('2-4', '04-Feb'), /^Line 2, Roll: "04-Feb" is a date/],
    ['a range that runs backwards', TABS.replace('5-9', '9-5'), /^Line 3, Roll: "9-5" runs backwards/],
    [
      'words that may or may not be an effect',
      '2-12 Learned how to Shoot',
      /^Line 1: Spaces alone do not show where/,
    ],
    [
      'an unquoted comma',
      'Roll,Effects,Description\n2-12,Rumor,Fell, hard',
      /^Line 2 has more cells than there are headings/,
    ],
    ['an unclosed quotation mark', 'Roll,Description\n2-6,Ran\n7-12,"Fell', /^Line 3 opens a quotation mark/],
    ['bytes that are not text', 'Roll,Description\n2-12,Caf\ufffd', /not UTF-8/],
    ['too many rows', 'Roll\tEffects\n' + '2\tRumor\n'.repeat(5000), /^A table has at most 1,000 rows/],
    [
      'too many words to part at spaces',
      `2 ${'Ran. Rumor. '.repeat(45)}\n`.repeat(500),
      /at most 5,000 words/,
    ],
    ['too much text', 'x'.repeat(500_001), /at most 500,000 characters/],
    ['nothing but a header', 'Roll\tEffects', /no rows/],
  ])('with %s says why, and changes nothing', (_, text, why) => {
    const before = builtIn(novarion);
    const { problems, workbook } = readPaste(before, MISHAPS, text);
    expect(problems[0]).toMatch(why);
    expect(workbook).toBe(before);
  });
});

test.each([
  ['+2 physical', [score(2, 'str', 'dex', 'con')]],
  ['+1 Any Stat', [score(1, 'str', 'dex', 'con', 'int', 'wis', 'cha')]],
  ['STR +1 and +1 to Int/Wis', [score(1, 'str'), score(1, 'int', 'wis')]],
  ['any combat', [{ type: 'skill', skills: ['any-combat'] }]],
  ['Shoot or Stab', [{ type: 'skill', skills: ['shoot', 'stab'] }]],
  [
    '1,500 credits; lose 200 credits',
    [
      { type: 'cash', amount: 1500 },
      { type: 'cash', amount: -200 },
    ],
  ],
  [
    'Ammo, 20 rounds x3, Combat Rifle',
    [
      { type: 'item', ware: 'ammo-20-rounds', count: 3 },
      { type: 'item', ware: 'combat-rifle', count: 1 },
    ],
  ],
  ['Injury: Cuts and bruises', [{ type: 'injury', name: 'Cuts and bruises' }]],
  ['military contact', [{ type: 'contact', field: 'military' }]],
  ['Far Trader Share (500 credits)', [{ type: 'far-trader-share', principal: 500 }]],
  ['—', []],
])('the effect %s', (text, effects) => {
  expect(
    pasted(novarion, army('growth'), `Roll\tDescription\tEffects\n1\tIt was so.\t${text}`)[0].effects,
  ).toEqual(effects);
});

describe('a table with a row for each face', () => {
  test('spreads a range over its faces, and says which it leaves', () => {
    const { workbook, notes } = readPaste(
      builtIn(novarion),
      army('learning'),
      'd8 Skill\n1-3 Fix\n4 Any Combat\n5–6 Talk/Trade',
    );
    const skills = valueAt(workbook.tables, army('learning')).map((row) => row.skills.join());
    expect(skills.slice(0, 6)).toEqual(['fix', 'fix', 'fix', 'any-combat', 'talk,trade', 'talk,trade']);
    expect(notes).toEqual([
      '6 rows will be updated.',
      'Nothing is given for a roll of 7 and 8, which stays as it is.',
    ]);
  });

  test.each(['Fix\nAny Combat\nHeal', 'Skill\nFix\nAny Combat\nHeal'])(
    'takes a bare list in order',
    (text) => {
      expect(
        pasted(novarion, army('learning'), text)
          .slice(0, 3)
          .flatMap((row) => row.skills),
      ).toEqual(['fix', 'any-combat', 'heal']);
    },
  );

  test.each([
    ['1-3\tFix\n3\tHeal', 'Line 2: Line 1 also takes a roll of 3.'],
    ['1\tFix\n9\tHeal', 'Line 2: This table is rolled from 1 to 8, so it has no 9.'],
  ])('refuses %j', (text, why) =>
    expect(readPaste(builtIn(novarion), army('learning'), text).problems).toEqual([why]),
  );

  test('may be printed with its die down the side', () => {
    const faces = ['Melee', 'Zero-G', 'Crafts', 'Design', 'Medicine', 'Street Cred'];
    const text = ['d6\tMilitary\tNomad', ...faces.map((skill, n) => `${n + 1}\t${skill}\tSurvival`)].join(
      '\n',
    );
    const rows = pasted(hardnova, ['early-education', 'rows'], text);
    expect(rowOf({ rows }, 'military').skills).toEqual([
      'melee',
      'zero-g',
      'crafts',
      'design',
      'medicine',
      'street-cred',
    ]);
    expect(rows.at(-1)).toEqual({ id: 'nomad', name: 'Nomad', skills: Array(6).fill('survival') });
  });
});

describe('a table of named rows', () => {
  const LIMITS = ['species-limits', 'rows'];

  test.each([
    "Species,Fitness,Awareness,Required gimmicks\nkt'sorii,2-6,1–3,Astrosense",
    'RACE;Min Fitness;Max Fitness;Awareness Max;Gimmicks\nKt’Sorii;2;6;3;astrosense',
    'Species Fitness Awareness Required gimmicks\nKt’Sorii 2-6 1-3 Astrosense',
  ])('updates the row of that name, and only in the columns given: %j', (text) => {
    const rows = pasted(hardnova, LIMITS, text);
    const { abilities, gimmicks } = rowOf({ rows }, 'ktsorii');
    expect(abilities.map(({ min, max }) => `${min}-${max}`)).toEqual(['2-6', '1-3', '1-5', '1-5', '1-5']);
    expect([gimmicks, rows.length]).toEqual([['astrosense'], 13]);
  });

  test.each([
    ['Species\tFitness\nMigdo\t1-4', 'Line 2, Species: "Migdo" is not in Species. Did you mean Migado?'],
    [
      'Species\tFitness\nMigado\t4',
      'Line 2, Fitness: 4 could be a minimum or a maximum. Give both, as in 1-4.',
    ],
    ['Species\tFitness\nMigado\t1-4\nMIGADO\t1-3', 'Line 3: Line 2 is for the same row.'],
  ])('refuses %j', (text, why) => expect(readPaste(builtIn(hardnova), LIMITS, text).problems).toEqual([why]));

  test('asks what a column of bare numbers is, and takes the answer', () => {
    const text = 'Jet Boots\t300\t2\nFlare\t5\t0';
    expect(readPaste(builtIn(novarion), ['gear', 'rows'], text).problems[0]).toMatch(
      /^Column \d could be .*Encumbrance.*Choose what it is, or leave it out\.$/,
    );
    const rows = pasted(novarion, ['gear', 'rows'], text, { columns: { 1: 'Cost', 2: 'Encumbrance' } });
    expect(rowOf({ rows }, 'jet-boots')).toMatchObject({ name: 'Jet Boots', cost: 300, load: 2 });
  });

  test('leaves a total out, and says what new rows lack', () => {
    const { workbook, losses, notes } = readPaste(
      builtIn(novarion),
      ['gear', 'rows'],
      'Name,Cost,Enc,Shelf\nKite,"1,500",1,Toys\nTotal,1500,1,',
    );
    expect(workbook.tables.gear.rows.at(-1)).toMatchObject({ id: 'kite', cost: 1500 });
    expect(losses).toEqual(['Line 3, "Total | 1500 | 1", is a total and is left out.']);
    expect(notes[1]).toBe('No column gives Tech level or Bundles by. Look over the new rows afterwards.');
  });

  test('reads full-width digits', () =>
    expect(pasted(novarion, ['gear', 'rows'], 'Name,Cost\nKite,１５００').at(-1).cost).toBe(1500));

  test('does not guess at 1.500', () => {
    const { problems } = readPaste(builtIn(novarion), ['gear', 'rows'], 'Name;Cost\nJet Boots;1.500');
    expect(problems).toEqual([
      'Line 2, Cost: "1.500" could be thousands or a fraction. Write it without the point.',
    ]);
  });

  test('brings a new profession its benefits', () => {
    const text =
      'Name\tSkills\tMin DX\tStudy\tPage\nSmuggler\tPilot, Streetwise\t7\tBusiness or Military\t12';
    const { workbook, losses, notes } = readPaste(builtIn(universe), ['professions', 'rows'], text, {
      columns: { 4: '' },
    });
    expect(rowOf(workbook.tables.professions, 'smuggler')).toMatchObject({
      skills: ['pilot', 'streetwise'],
      min: { dx: 7 },
      study: [['business'], ['military']],
    });
    expect(losses).toEqual(['The column "Page" is left out: 12']);
    expect(notes).toEqual([
      '1 row will be added.',
      expect.stringMatching(/^No column gives Skill point modifier, .* Look over/),
    ]);
    expect(faultsIn(universe, workbook)).toEqual([]);
  });

  test('reads a species with its limitations', () => {
    const text =
      'Name\tSpecies die\tRacial\tLimitations\nLobros\tDuel\tAgility, Strength, Endurance, Duel, Armour\tFly at most d6; Strength at least D8';
    expect(pasted(micronauts, ['species', 'rows'], text).at(-1).limitations).toEqual([
      { trait: 'fly', bound: 'most', sides: 6 },
      { trait: 'strength', bound: 'least', sides: 8 },
    ]);
  });
});
