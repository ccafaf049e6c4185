import { describe, expect, test } from 'vitest';
import { habitat, openIn, play, potentials, skills, studied } from './play';

const EXAMPLE = { ...potentials(0.5, 2, 2, 2), ...habitat(4, 7) };

describe('the Habitat Table', () => {
  test('published: dice 4 and 7 with physique ½ and coordination 2', () => {
    expect(play(EXAMPLE).values).toMatchObject({
      habitat: '5:FL-IC/HY-NL',
      'home-environ': 'fl-ic',
      'home-gravity': 'hy',
      temperature: 'nl',
      'environ.fl-ic': 5,
      urban: 0,
    });
  });

  test.each([
    [[0.5, 4], 1, 1, '4:HL-VO/NW-HO'],
    [[4, 0.5], 10, 10, '3:FL-LV/EX-HO/1'],
    [[1, 2], 4, 7, '4:IN/LT-NL/1'],
    [[0.5, 0.5], 2, 2, '6:SB/HY-NL'],
  ])('physique and coordination %j with dice %i and %i give %s', (two, column, die, cell) => {
    expect(play({ ...potentials(...two), ...habitat(column, die) }).values.habitat).toBe(cell);
  });
});

describe('environs and gravity', () => {
  const JUNGLE = habitat(2, 10);

  test('published: home environ FL-JU 4', () => {
    const { environs } = play(JUNGLE);
    expect(environs).toMatchObject({
      'fl-ju': 4,
      'fl-ft': 3,
      'hl-ju': 3,
      'mn-ju': 2,
      'pk-vo': -5,
      in: 2,
      sf: 1,
      sb: 0,
    });
    expect(Object.keys(environs)).toHaveLength(33);
  });

  test('published: home gravity LT 1', () => {
    expect(play(JUNGLE).gravity).toEqual({ nw: -1, lt: 1, hy: -1, ex: -3 });
  });

  test('no environ falls below −6', () => {
    expect(play(habitat(5, 7)).environs).toMatchObject({ sb: 3, 'hl-bn': -6, 'hl-lv': -5, 'pk-vo': -6 });
  });

  test('a trade moves every environ and gravity', () => {
    const { environs, gravity, values } = play({ ...JUNGLE, 'gravity-trade': '2' });
    expect(environs).toMatchObject({ 'fl-ju': 2, 'fl-ft': 1, sb: -2 });
    expect(gravity).toEqual({ nw: 1, lt: 3, hy: 1, ex: -1 });
    expect(values.habitat).toBe('4:FL-JU/LT-NL');
  });

  test('a trade leaves the environ at 1 or more, and is not offered at 1', () => {
    expect(openIn(play(JUNGLE).asked['gravity-trade'])).toEqual(['0', '1', '2', '3']);
    expect(play(habitat(10, 5)).asked['gravity-trade']).toBeUndefined();
  });

  test('ruling 2: a trade stops at gravity 5', () => {
    expect(openIn(play(habitat(2, 2)).asked['gravity-trade'])).toEqual(['0', '1', '2', '3', '4']);
  });
});

test('the row die is read as the place in the column rolled', () => {
  const { rows } = play(EXAMPLE).asked['habitat/row'];
  expect(rows.find(({ from }) => from === 5).label).toBe('Icy flats');
  expect(rows.at(0)).toMatchObject({ from: undefined, to: -3, label: 'Icy hills' });
  expect(rows.at(-1)).toMatchObject({ from: 14, to: undefined, label: 'Volcanic mountains' });
});

describe('deep space', () => {
  // Row 4 + 1 − 3 of column 10 is 3:MN-CR/NW-HO/3.
  const SPACER = { ...potentials(1, 3, 2, 2), ...habitat(10, 4), 'habitat/origin': 'deep-space' };

  test('replaces the habitat', () => {
    const { values, gravity, environs, asked } = play(SPACER);
    expect(values).toMatchObject({
      habitat: 'deep-space',
      urban: 4,
      temperature: 'nl',
      'home-gravity': 'nw',
    });
    expect(gravity).toEqual({ nw: 3, lt: 0, hy: -2, ex: -5 });
    expect(Object.values(environs)).toEqual(Array(33).fill(-4));
    expect(asked['gravity-trade']).toBeUndefined();
  });

  test('may be declined', () => {
    expect(play({ ...SPACER, 'habitat/origin': 'planet' }).values.habitat).toBe('3:MN-CR/NW-HO/3');
  });

  test.each([
    ['physique 2', { ...potentials(2, 3), ...habitat(10, 3) }],
    ['coordination 2', { ...potentials(1, 2), ...habitat(10, 3) }],
    ['another gravity', { ...potentials(1, 3), ...habitat(9, 4) }],
  ])('is not offered with %s', (_, script) => {
    expect(play(script).asked['habitat/origin']).toBeUndefined();
  });

  test('rolls standing with social background alone', () => {
    expect(play({ ...SPACER, standing: 6 }).values.standing).toBe('skilled-tech');
    expect(play({ ...SPACER, standing: 3 }).values.standing).toBe('lower-middle');
  });

  test('opens three skills to initial points only, and they are familiar in any case', () => {
    const { asked, values } = play({ ...SPACER, 'initial-skills': skills({ 'asteroid-mining': 1 }) });
    expect(openIn(asked['initial-skills'])).toEqual(
      expect.arrayContaining(['skill.agriculture', 'skill.eva']),
    );
    expect(openIn(asked.skills)).not.toContain('skill.eva');
    expect(openIn(asked.skills)).not.toContain('skill.asteroid-mining');
    expect(values.familiar).toContain('eva');
    expect(values.familiar).not.toContain('asteroid-mining');
  });

  test('ruling 6: has no home environ', () => {
    const { asked, values } = play({ ...SPACER, ...studied('body') });
    expect(values['home-environ']).toBeUndefined();
    expect(openIn(asked['initial-skills']).filter((id) => !id.startsWith('skill.'))).toEqual([
      'gravity.nw',
      'urban',
    ]);
  });

  test('ruling 12: goes by the cell taken under adjacent-habitat', () => {
    const moved = { ...SPACER, ...habitat(9, 4), 'habitat/cell': 'column-10-row-2' };
    expect(play(moved, { 'adjacent-habitat': true }).values.habitat).toBe('deep-space');
  });
});

describe('adjacent-habitat', () => {
  const ON = { 'adjacent-habitat': true };

  test('off: nothing is asked', () => {
    expect(play(EXAMPLE).asked['habitat/cell']).toBeUndefined();
  });

  test('published: column 4, row 6 may be taken for row 5', () => {
    const { values, credited } = play({ ...EXAMPLE, 'habitat/cell': 'column-4-row-6' }, ON);
    expect(values).toMatchObject({ habitat: '4:IN/LT-NL/1', 'environ.in': 4, 'gravity.lt': 1, urban: 1 });
    expect(credited('adjacent-habitat')).toEqual(['habitat']);
  });

  test('either die or both may move by 1, drawn as a patch of the table', () => {
    const { grid, options } = play(EXAMPLE, ON).asked['habitat/cell'];
    expect(grid).toEqual({ columns: ['3', '4', '5'], rows: ['4', '5', '6'] });
    expect(options.map(({ facts }) => facts[0].value).join(' ')).toBe(
      '2:MN-BN/LT-NL/1 4:HL-WD/LT-NL 3:FL-CR/LT-NL/1 3:HL-WD/LT-NL/1 5:FL-IC/HY-NL 3:HL-CR/HY-CD/1 4:PK-LV/HY-NL 4:IN/LT-NL/1 3:PK-BN/HY-HO/1',
    );
    expect(() => play({ ...EXAMPLE, 'habitat/cell': 'column-4-row-7' }, ON)).toThrow(
      'not one of the options',
    );
  });

  test('a cell is named in words, and the rolled one is marked', () => {
    const { options } = play(EXAMPLE, ON).asked['habitat/cell'];
    expect(options.filter(({ group }) => group)).toMatchObject([
      { group: 'Rolled', label: 'Icy flats', detail: 'Level 5, heavy gravity, normal climate, urban\u00a00' },
    ]);
  });

  test('the rolled cell may be kept, and then nothing is credited', () => {
    const { values, life } = play({ ...EXAMPLE, 'habitat/cell': 'column-4-row-5' }, ON);
    expect(values.habitat).toBe('5:FL-IC/HY-NL');
    expect(life.credits).toEqual([]);
  });

  test('the patch ends with the table', () => {
    const { asked } = play({ ...potentials(0.5, 4), ...habitat(1, 1) }, ON);
    expect(openIn(asked['habitat/cell'])).toEqual([
      'column-1-row-minus-2',
      'column-1-row-minus-3',
      'column-2-row-minus-2',
      'column-2-row-minus-3',
    ]);
  });
});
