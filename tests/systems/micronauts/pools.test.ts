import { describe, expect, test } from 'vitest';
import { ACROYEAR, ARCHVILLAIN, HOMEWORLDER, marked, movesOf, planOf, play, whole } from './play';

const acroyear = play(whole(ACROYEAR));
const homeworlder = play(whole(HOMEWORLDER));

const pool = (persona, traits, bonus = []) => planOf(persona, 'pool', { traits, bonus });
const told = ({ title, notation }) => `${title}: ${marked(notation)}`;

describe('a pool', () => {
  test('merges its traits’ dice, as in the published examples', () => {
    expect(told(pool(homeworlder, ['duel', 'agility']))).toBe('Agility-Duel: D12 + D8 + _D8_');
    const defence = pool(acroyear, ['endurance', 'armour']);
    expect(told(defence)).toBe('Endurance-Armour: D10 + _D10_ + _D8_ + D6 + *d10*');
    expect(defence.dice).toEqual([10, 10, 8, 6, 10]);
  });

  test('gives its highest die as the Task Roll, as in the published example', () => {
    const plan = pool(acroyear, ['duel', 'blast']);
    expect(plan.dice).toEqual([12, 10, 6]);
    expect(plan.read([6, 4, 5])).toMatchObject({ result: 'Task Roll of 6', dropped: [1, 2], changes: [] });
    expect(plan.read([2, 5, 5])).toMatchObject({ result: 'Task Roll of 5', dropped: [0, 2] });
  });

  test('shows the exact odds', () => {
    const [{ rows }] = pool(acroyear, ['duel', 'blast']).figures();
    expect(rows).toHaveLength(11);
    // Of 720 throws, 1 is all ones and 6 × 6 × 6 stay under 7. Only the D12 reaches 12.
    expect([rows[0], rows[5], rows[10]]).toMatchObject([
      { label: '2 or more', detail: '719/720', value: '>99%' },
      { label: '7 or more', detail: '7/10', value: '70%', share: 0.7 },
      { label: '12', detail: '1/12', value: '8%' },
    ]);
  });

  test('takes the species die once, even with Species ticked', () => {
    expect(pool(acroyear, ['endurance', 'armour'], ['species']).dice).toEqual([10, 10, 8, 6, 10]);
    expect(told(pool(acroyear, ['agility'], ['species']))).toBe('Agility-Species: D6 + *d10*');
  });

  test('takes every die of a Calling or Fate that is ticked', () => {
    expect(told(pool(homeworlder, ['technical'], ['calling', 'fate']))).toBe(
      'Technical-Calling-Fate: D12 + D10 + _D6_ + D4 + _D4_',
    );
  });

  test('keeps the name of a usual pool', () => {
    expect(pool(acroyear, ['blast', 'pilot']).title).toBe('Pilot-Blast');
    expect(pool(acroyear, ['blast', 'duel', 'weapon']).title).toBe('Duel-Blast-Weapon');
  });

  test('can be Fly in place of Agility, or any of a Hunter’s three (ruling 1)', () => {
    expect(pool(acroyear, ['fly']).dice).toEqual([6]);
    const hunter = play(whole(ACROYEAR, { calling: 'hunter-tracker', 'calling/label': 'hunter' }));
    const dice = ['precision', 'technical', 'enigma'].map((trait) => pool(hunter, [trait], ['calling']).dice);
    expect(dice).toEqual([
      [8, 8],
      [8, 4],
      [8, 4],
    ]);
  });

  test('says when each conditional trait counts', () => {
    const details = (changes) => {
      const persona = play(whole(ACROYEAR, changes), {
        texts: { 'weapon/name': 'Axe', 'armour/name': 'Plate' },
      });
      const options = movesOf(persona)[0].fields.flatMap((field) => field.options);
      return Object.fromEntries(options.map(({ id, detail }) => [id, detail]));
    };
    expect(details({})).toMatchObject({
      agility: 'D6',
      weapon: 'D12 + D4 · Only with Axe (melee).',
      armour: 'D6 + D8 + d10 · Only with Plate.',
      calling: expect.stringMatching(/^D8 · Healer: With Technical/),
    });
    expect(details({ armour: 'none' }).armour).toContain('Only while you wear no armour.');
  });

  test.each([
    [[], [], 'Tick at least one'],
    [['duel', 'duel'], [], 'Duel can be used only once'],
    [['duel'], ['fate', 'fate'], 'Fate can be used only once'],
    [['fate'], ['fate'], '"fate" is not one of the options for Traits'],
    [['perception'], [], '"perception" is not one of the options'],
  ])('of %j and %j is refused', (traits, bonus, words) => {
    expect(() => pool(acroyear, traits, bonus)).toThrow(words);
  });
});

test.each([
  [[], 'Resource roll: Calling: D10 + _D4_'],
  [['fate'], 'Resource roll: Calling-Fate: D12 + D10 + _D6_ + _D4_'],
  [['enigma'], 'Resource roll: Calling-Enigma: D10 + D10 + _D4_ + *d6*'],
])('a resource roll is Calling, with %j', (traits, words) => {
  expect(told(planOf(homeworlder, 'resource', { traits }))).toBe(words);
});

test('a resource roll takes no other trait', () => {
  expect(() => planOf(homeworlder, 'resource', { traits: ['duel'] })).toThrow('not one of the options');
});

test('a Victim’s Fate joins any roll (ruling 6)', () => {
  const victim = play(whole(ACROYEAR, { fate: 'victim' }));
  expect(pool(victim, ['pilot'], ['fate']).dice).toEqual([8, 4]);
  expect(planOf(victim, 'resource', { traits: ['fate'] }).dice).toEqual([8, 4]);
});

test('an Archvillain escapes on Fate-Enigma, and a Villain cannot (ruling 3)', () => {
  const escape = planOf(play(whole(HOMEWORLDER, ARCHVILLAIN)), 'escape');
  expect(told(escape)).toBe('Escape: Fate-Enigma: D12 + D10 + _D6_ + *d6*');
  expect(escape.read([1, 2, 3, 6]).result).toBe('Task Roll of 6');
  const villain = play(whole(HOMEWORLDER, { ...ARCHVILLAIN, 'fate/label': 'villain' }));
  expect(() => planOf(villain, 'escape')).toThrow('There is no roll "escape"');
});

test('most personas have a pool and a resource roll, and no more', () => {
  expect(movesOf(acroyear).map(({ id }) => id)).toEqual(['pool', 'resource']);
});
