import { describe, expect, test } from 'vitest';
import { BACKGROUNDS, EARLY_EDUCATION, FACES, HIGHER_EDUCATION, SCHOOLS } from './book';
import { born, edited, enrolled, openIn, play, rolls, rowOf, withFigure } from './play';

describe('step 4', () => {
  test.each([
    [1, 0],
    [2, 1],
    [3, 1],
    [4, 2],
    [5, 2],
    [6, 3],
  ])('ruling 2: a count die of %i is worth %i on the table', (face, count) => {
    const script = { ...born('primitive'), ...rolls('early-education', face, Array(count).fill(3)) };
    const { skills, next } = play(script);
    expect(skills).toEqual(count > 0 ? { melee: count } : {});
    expect(next.step).toBe('higher-education/count');
  });

  test.each(BACKGROUNDS)('each face of the %s column gives a level of its skill', (background) => {
    const learned = FACES.map(
      (face) => play({ ...born(background), ...rolls('early-education', 2, [face]) }).skills,
    );
    expect(learned).toEqual(EARLY_EDUCATION[background].map((skill) => ({ [skill]: 1 })));
  });

  test('the rolls go in one batch, with the column on show', () => {
    const { next } = play({ ...born('primitive'), 'early-education/count': 6 });
    expect([next, ...next.ahead].map(({ step }) => step)).toEqual(
      [1, 2, 3].map((n) => `early-education/${n}`),
    );
    expect(next.rows).toEqual(
      ['Athletics', 'Brawling', 'Melee', 'Tracking', 'Scavenging', 'Survival'].map((label, index) => ({
        from: index + 1,
        to: index + 1,
        label,
      })),
    );
  });
});

describe('step 5', () => {
  const schools = BACKGROUNDS.flatMap((background) =>
    SCHOOLS[background].map((school) => [school, background]),
  );

  test.each(FACES)('a count die of %i is worth as many on the table', (face) => {
    const { skills, next } = play({
      ...enrolled('primitive'),
      ...rolls('higher-education', face, Array(face).fill(4)),
    });
    expect(skills).toEqual({ tracking: face });
    expect(next.step).toBe('employment/count');
  });

  test.each(schools)('each face of the %s column gives a level of its skill', (school, background) => {
    const lives = FACES.map((face) =>
      play({ ...enrolled(background, { school }), ...rolls('higher-education', 1, [face]) }),
    );
    expect(lives.map(({ skills }) => skills)).toEqual(
      HIGHER_EDUCATION[school].map((skill) => ({ [skill]: 1 })),
    );
    expect(lives[0].values['higher-education']).toBe(school);
  });

  test.each(['technical', 'military', 'financial'])(
    'a %s family chooses among its own columns',
    (background) => {
      const { next } = play({ ...born(background), 'early-education/count': 1 });
      expect(next.step).toBe('higher-education/column');
      expect(openIn(next)).toEqual(SCHOOLS[background].toSorted());
    },
  );

  test('ruling 4: the one column chosen serves for every roll', () => {
    const script = {
      ...enrolled('military', { school: 'pilot' }),
      ...rolls('higher-education', 3, [1, 2, 5]),
    };
    expect(play(script).skills).toEqual({ firearms: 1, gunnery: 1, scanning: 1 });
  });

  test('ruling 11: spacecraft and starships are piloted with different skills', () => {
    const script = {
      ...enrolled('military', { school: 'spacer' }),
      ...rolls('early-education', 2, [5]),
      ...rolls('higher-education', 1, [5]),
    };
    expect(play(script).skills).toEqual({ 'piloting-spacecraft': 1, 'piloting-starships': 1 });
  });
});

describe('ruling 6', () => {
  const scholar = (faces) => ({
    ...enrolled('political'),
    ...rolls('early-education', 6, [2, 3, 2]),
    ...rolls('higher-education', 6, faces),
  });

  test('a skill may reach 8 with no roll made again', () => {
    const { skills, next } = play(scholar([1, 1, 1, 1, 1, 2]));
    expect(skills).toEqual({ academics: 8, commodities: 1 });
    expect(next.step).toBe('employment/count');
  });

  test('a ninth level is rolled again until another skill comes up', () => {
    const { skills, next } = play({
      ...scholar([1, 1, 1, 1, 1, 1]),
      'higher-education/6/again/1': 1,
      'higher-education/6/again/2': 4,
    });
    expect(skills).toEqual({ academics: 8, negotiation: 1 });
    expect(next.step).toBe('employment/count');
  });

  test('a roll is made again after its batch, under its own number, and names the skill at fault', () => {
    const script = { ...born('primitive'), ...rolls('early-education', 6, [1, 1, 2]) };
    const { skills, next } = play(script, { pack: withFigure('highest-skill', 1) });
    expect(skills).toEqual({ athletics: 1, brawling: 1 });
    expect(next).toMatchObject({
      step: 'early-education/2/again/1',
      help: 'Athletics came up, but it cannot be above 1.',
    });
  });

  test('a level is lost when no skill of the column can rise', () => {
    const pack = edited((tables) => rowOf(tables['higher-education'], 'political').skills.fill('academics'));
    const { skills, next } = play(scholar([1, 2, 3, 4, 5, 6]), { pack });
    expect(skills).toEqual({ academics: 8 });
    expect(next.step).toBe('employment/count');
  });
});
