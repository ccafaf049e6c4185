import { describe, expect, test } from 'vitest';
import { pin } from '@/lib/engine/system';
import { hardnova } from '@/lib/systems/hardnova';
import { BENEFICIAL, DETRIMENTAL, PSIONIC } from './book';
import { ABILITIES, DONE, employed, fated, openIn, play, rolls, schooled, SOLDIER, trades } from './play';

const DEFAULTS = {
  'heroic-abilities': 0,
  'heroic-skills': 0,
  events: 'optional',
  'one-sector': false,
  'max-detriments': null,
  connections: false,
};

test('with no house rule set, each has its default', () => {
  expect(pin(hardnova).rules.houseRules).toEqual(DEFAULTS);
});

test('the presets are the book, and both heroic rules at their highest', () => {
  expect(hardnova.presets.map(({ id, values }) => [id, pin(hardnova, values).rules.houseRules])).toEqual([
    ['book', DEFAULTS],
    ['heroic', { ...DEFAULTS, 'heroic-abilities': 4, 'heroic-skills': 10 }],
  ]);
});

test('each rule is shown at the step that it changes', () => {
  const stepOf = (chapter) => hardnova.chapters.find(({ id }) => id === chapter)?.rule ?? 'after the last';
  expect(Object.fromEntries(hardnova.houseRules.map(({ id, chapter }) => [id, stepOf(chapter)]))).toEqual({
    'heroic-abilities': 'Step 2',
    'one-sector': 'Step 6',
    'heroic-skills': 'Step 7',
    'max-detriments': 'Step 8',
    events: 'Last step',
    connections: 'after the last',
  });
});

test.each([
  ['heroic-abilities', [-1, 5, 1.5, null, true], '0 to 4'],
  ['heroic-skills', [-1, 1, 4, 11, null], '0 or 5 to 10'],
  ['events', ['always', true], 'optional, required or off'],
  ['one-sector', [1, 'on', null], 'on or off'],
  ['max-detriments', [-1, 0.5, 101, false], 'no limit or 0 to 100'],
])('%s refuses %j', (id, values, range) => {
  for (const value of values)
    expect(() => pin(hardnova, { [id]: value })).toThrow(`(${id}) must be ${range}.`);
});

describe('heroic points', () => {
  test.each([0, 1, 2, 3, 4])('%i for abilities are divided with the twelve', (extra) => {
    const abilities = { ...ABILITIES, influence: 1 + extra };
    const played = play({ species: 'human', abilities }, { house: { 'heroic-abilities': extra } });
    expect([played.asked.abilities.points, played.abilities]).toEqual([12 + extra, abilities]);
  });

  test('do not lift the limit of an ability', () => {
    const script = { species: 'human', abilities: { ...ABILITIES, fitness: 6 } };
    expect(() => play(script, { house: { 'heroic-abilities': 1 } })).toThrow('Fitness cannot be above 5.');
  });

  test.each([0, 5, 6, 7, 8, 9, 10])('%i for skills are spent with the twenty-five', (extra) => {
    expect(play(employed('military'), { house: { 'heroic-skills': extra } }).next.points).toBe(25 + extra);
  });
});

describe('events', () => {
  const after = (events) => play({ ...SOLDIER, 'gimmick/1': DONE }, { house: { events } }).next;

  test('optional: the player decides', () => expect(openIn(after('optional'))).toEqual(['roll', 'skip']));

  test('required: the roll comes unasked', () => expect(after('required').step).toBe('event/category'));

  test('off: the life ends with the gimmicks', () => expect(after('off')).toBeUndefined());
});

describe('one-sector', () => {
  const house = { 'one-sector': true };
  const worker = (sector) => ({
    ...schooled('military'),
    'employment/sector': sector,
    ...rolls('employment', 3, [3, 4, 4]),
  });

  test('one choice serves every job, and the rolls go in one batch', () => {
    const { skills, values, asked, next } = play(worker('military'), { house });
    expect(skills).toEqual({ athletics: 1, tracking: 1, demolitions: 2 });
    expect(values.sectors).toEqual(['military', 'military', 'military']);
    expect(asked['employment/1'].ahead.map(({ step }) => step)).toEqual(['employment/2', 'employment/3']);
    expect(next.step).toBe('training');
  });

  test('the sector must still suit the background', () => {
    expect(() => play(worker('corporate'), { house })).toThrow('The Corporate sector is not open');
  });
});

describe('max-detriments', () => {
  const detriments = (count) =>
    DETRIMENTAL.slice(0, count).map((id, index) => [
      id,
      { gain: index < 3 ? 'ability.creativity' : 'ability.influence' },
    ]);
  const limited = (most, list) =>
    play({ ...SOLDIER, ...trades(...list) }, { house: { 'max-detriments': most } });

  test('with no limit, all six can be taken', () => {
    expect(limited(null, detriments(6)).values.gimmicks).toEqual(DETRIMENTAL);
  });

  test.each([0, 1, 2])('a limit of %i closes the other detriments, and nothing else', (most) => {
    expect(openIn(limited(most, detriments(most)).next)).toEqual(
      [DONE, 'criminal', ...BENEFICIAL, ...PSIONIC].sort(),
    );
    expect(() => limited(most, detriments(most + 1))).toThrow(
      `The house rule Detriment limit allows ${most} detrimental`,
    );
  });

  test('a good gimmick does not count against it', () => {
    expect(limited(1, [['fame', { cost: 'ability.fitness' }], ...detriments(1)]).values.gimmicks).toEqual([
      'fame',
      'clumsy',
    ]);
  });

  test('it is no shield against an event', () => {
    expect(play(fated(1, 5), { house: { 'max-detriments': 0 } }).values.gimmicks).toEqual(['addiction']);
  });
});
