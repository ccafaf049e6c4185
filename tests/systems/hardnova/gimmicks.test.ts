import { describe, expect, test } from 'vitest';
import { BENEFICIAL, DETRIMENTAL, PSIONIC, SPECIES } from './book';
import { ABILITIES, DONE, employed, openIn, play, SOLDIER, SOLDIER_SKILLS, trades, withFigure } from './play';

const trade = (...list) => play({ ...SOLDIER, ...trades(...list) });

test('gimmicks are optional: taking none changes nothing', () => {
  const { values, abilities, skills, next } = trade([DONE]);
  expect([values.gimmicks, abilities, skills]).toEqual([[], ABILITIES, SOLDIER_SKILLS]);
  expect(next.step).toBe('event');
});

test('until a GM enters them, no species has a required gimmick', () => {
  for (const { species, sex, open } of SPECIES) {
    const training = { 'psychokinetic-control': 8, demolitions: 4 };
    const script = employed(open[0], { species, sex });
    const spare = play(script).next.rows.find(({ cost }) => cost === 1).id;
    const { values, next } = play({ ...script, training: { ...training, [spare]: 1 } });
    expect([next.step, values.gimmicks], species).toEqual(['gimmick/1', []]);
  }
});

test('every gimmick can be chosen', () => {
  expect(openIn(trade().next)).toEqual([DONE, 'criminal', ...BENEFICIAL, ...PSIONIC, ...DETRIMENTAL].sort());
});

test('ruling 10: a gimmick cannot be taken twice', () => {
  expect(() => trade(['fame', { cost: 'ability.fitness' }], ['fame'])).toThrow('You already have Fame.');
  expect(() => trade(['weak', { gain: 'ability.influence' }], ['weak'])).toThrow('You already have Weak.');
});

describe('ruling 7: a good gimmick', () => {
  test.each([...BENEFICIAL, ...PSIONIC, 'criminal'])('%s costs an ability point', (gimmick) => {
    const { values, abilities, skills, next } = trade([gimmick, { cost: 'ability.reasoning' }]);
    expect([values.gimmicks, abilities, skills]).toEqual([
      [gimmick],
      { ...ABILITIES, reasoning: 1 },
      SOLDIER_SKILLS,
    ]);
    expect(next.step).toBe('gimmick/2');
  });

  test('or costs three levels of one skill, which may leave it untrained', () => {
    const { values, abilities, skills } = trade(
      ['fame', { cost: 'skill.brawling' }],
      ['elite', { cost: 'skill.melee' }],
    );
    expect([values.gimmicks, abilities]).toEqual([['fame', 'elite'], ABILITIES]);
    expect(skills).toEqual({ ...SOLDIER_SKILLS, brawling: 3, melee: undefined });
  });

  test.each([
    ['ability.influence', 'Influence cannot be below 1.'],
    ['skill.gunnery', 'Gunnery needs 3 levels to give up; you have 2.'],
    ['skill.medicine', '"skill.medicine" is not one of the options'],
  ])('cannot be paid for with too low an %s', (cost, message) => {
    expect(() => trade(['fame', { cost }])).toThrow(message);
  });

  test('is closed when nothing can pay for it, and opens again once a detriment can', () => {
    const pack = withFigure('ability-points', 5);
    const poor = {
      ...employed('military'),
      abilities: { fitness: 1, awareness: 1, creativity: 1, reasoning: 1, influence: 1 },
      training: { melee: 1, medicine: 2, crafts: 2, design: 2, forgery: 2, sciences: 2, tracking: 2 },
    };
    expect(openIn(play(poor, { pack }).next)).toEqual([DONE, ...DETRIMENTAL].sort());
    expect(() => play({ ...poor, ...trades(['fame']) }, { pack })).toThrow(
      'You have no ability or skill to spare for Fame.',
    );
    const { next } = play({ ...poor, ...trades(['weak', { gain: 'ability.fitness' }], ['fame']) }, { pack });
    expect(openIn(next)).toEqual(['ability.fitness']);
  });
});

describe('ruling 7: a detriment', () => {
  test.each(DETRIMENTAL)('%s gives an ability point', (gimmick) => {
    const { values, abilities, skills } = trade([gimmick, { gain: 'ability.awareness' }]);
    expect([values.gimmicks, abilities, skills]).toEqual([
      [gimmick],
      { ...ABILITIES, awareness: 4 },
      SOLDIER_SKILLS,
    ]);
  });

  test('or gives three skill points at the prices of step 7', () => {
    const { abilities, skills, next } = trade([
      'weak',
      { gain: 'skills', skills: { melee: 1, medicine: 1 } },
    ]);
    expect([abilities, skills]).toEqual([ABILITIES, { ...SOLDIER_SKILLS, melee: 4, medicine: 1 }]);
    expect(next.step).toBe('gimmick/2');
  });

  test('may lift an ability to 5, and no further', () => {
    const raise = (gimmick) => [gimmick, { gain: 'ability.awareness' }];
    expect(trade(raise('weak'), raise('clumsy')).abilities.awareness).toBe(5);
    expect(() => trade(raise('weak'), raise('clumsy'), raise('addiction'))).toThrow(
      'Awareness cannot be above 5.',
    );
  });

  test.each([
    [{ brawling: 3 }, 'Brawling cannot be above 8.'],
    [{ medicine: 2 }, 'That takes 4 points, and you have 3.'],
    [{ medicine: 1 }, 'You have 1 point still to place.'],
  ])('cannot be spent as %j', (skills, message) => {
    expect(() => trade(['weak', { gain: 'skills', skills }])).toThrow(message);
  });

  test('ruling 10: loses an odd point once every cheap skill is at 8', () => {
    const spend = (gimmick, skills) => [gimmick, { gain: 'skills', skills }];
    const script = {
      ...employed('primitive'),
      training: { athletics: 7, brawling: 8, melee: 8, tracking: 8, scavenging: 4 },
      ...trades(
        spend('weak', { scavenging: 3 }),
        spend('clumsy', { scavenging: 1, survival: 2 }),
        spend('addiction', { survival: 3 }),
        spend('disfigurement', { survival: 3 }),
        spend('reduced-stamina', { medicine: 1 }),
      ),
    };
    const { skills, next } = play(script, { house: { 'heroic-skills': 10 } });
    expect(skills).toMatchObject({ scavenging: 8, survival: 8, medicine: 1 });
    expect(next.step).toBe('gimmick/6');
  });
});
