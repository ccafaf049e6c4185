import seedrandom from 'seedrandom';
import { describe, expect, it } from 'vitest';
import { withRows } from '@/lib/engine/pack';
import { answerProblem, offersOf } from '@/lib/engine/prompts';
import { run } from '@/lib/engine/run';
import { pin } from '@/lib/engine/system';
import { answerFor } from '@/lib/lab/auto-answer';
import { suggest } from '@/lib/lab/suggest';
import { fitted, granted, hopesIn, readWishes } from '@/lib/lab/wishes';
import { findSystem, SYSTEMS } from '@/lib/systems';

/** HOPE_LIVES=1000 measures closely enough for docs/builder.md, and prints its table. */
const LIVES = Number(process.env.HOPE_LIVES ?? 40);

/** A life as "Finish for me" plays it. Every answer must be legal, and a lone hope must give its reasons. */
function live(game, wishes, seed) {
  const random = seedrandom(seed);
  return run(game, (prompt, { values }) => {
    if (prompt.kind === 'roll') return prompt.dice.map((sides) => 1 + Math.floor(random() * sides));
    const question = fitted(prompt, values, wishes);
    const { value } = answerFor(question, random);
    const unexplained = offersOf(question).find(
      ({ fit }) => wishes.length === 1 && fit?.weight > 1 && !fit.reason,
    );
    const problem = answerProblem(prompt, value) ?? (unexplained && `${unexplained.id} fits, for no reason`);
    if (problem) throw new Error(`${seed}, ${prompt.step}: ${problem}`);
    return value;
  }).life.values;
}

const lives = (game, wishes, length = LIVES) =>
  Array.from({ length }, (_, n) => live(game, wishes, `life ${n}`)).filter(({ dead }) => !dead);

const level =
  (least, ...skills) =>
  (values) =>
    skills.some((id) => values[`skill.${id}`] >= least);
const total = (skill, ability) => (values) => values[`skill.${skill}`] + values[`ability.${ability}`] >= 8;
const called = (calling, trait) => (values) => values.calling === calling && values[`die.${trait}`] >= 10;

/** What a player means by each hope, in the terms of its game. */
const AIMS = {
  hardnova: {
    pilot: total('piloting-spacecraft', 'fitness'),
    medic: total('medicine', 'reasoning'),
    engineer: total('engineering', 'reasoning'),
    soldier: total('firearms', 'fitness'),
    hacker: total('computers', 'reasoning'),
    diplomat: total('negotiation', 'influence'),
    trader: total('commodities', 'reasoning'),
    thief: total('finesse', 'fitness'),
    scout: total('tracking', 'awareness'),
    scientist: total('sciences', 'reasoning'),
  },
  universe: {
    pilot: level(3, 'pilot'),
    medic: level(3, 'treatment'),
    engineer: level(3, 'spaceship-tech', 'vehicle-tech'),
    soldier: level(3, 'longarms'),
    hacker: level(3, 'programming'),
    diplomat: level(3, 'diplomacy'),
    trader: level(3, 'trading'),
    scout: level(3, 'survival'),
    scientist: level(3, 'physics', 'biology'),
    psychic: level(3, 'mind-control', 'psychokinesis', 'psionic-communication'),
  },
  micronauts: {
    pilot: called('hotshot-flyboy', 'pilot'),
    medic: called('healer', 'technical'),
    engineer: called('mechanic', 'technical'),
    duellist: called('warrior-dog-soldier', 'duel'),
    sharpshooter: called('warrior-dog-soldier', 'blast'),
    bodyguard: called('bodyguard', 'endurance'),
    thief: called('rogue-master-thief', 'agility'),
    scout: called('hunter-tracker', 'precision'),
    mystic: called('mentor-shadow-priest', 'enigma'),
  },
  novarion: {
    pilot: level(1, 'pilot'),
    medic: level(1, 'heal'),
    engineer: level(1, 'fix'),
    soldier: level(1, 'shoot'),
    hacker: level(1, 'program'),
    diplomat: level(1, 'talk'),
    trader: level(1, 'trade'),
    thief: level(1, 'sneak'),
    scout: level(1, 'survive'),
    psychic: (values) => `${values.class} ${values.pairing}`.includes('psychic'),
    sunblade: (values) => `${values.class} ${values.pairing}`.includes('sunblade'),
  },
  cepheus: {
    pilot: level(1, 'piloting'),
    medic: level(1, 'medicine'),
    engineer: level(1, 'engineering'),
    soldier: level(1, 'archery', 'energy-pistol', 'energy-rifle', 'shotgun', 'slug-pistol', 'slug-rifle'),
    gunner: level(1, 'bay-weapons', 'heavy-weapons', 'screens', 'spinal-mounts', 'turret-weapons'),
    hacker: level(1, 'computer'),
    diplomat: level(1, 'liaison'),
    trader: level(1, 'broker'),
    rogue: level(1, 'streetwise'),
    scout: level(1, 'recon'),
    scientist: level(1, 'life-sciences', 'physical-sciences', 'social-sciences', 'space-sciences'),
  },
  custom: {
    pilot: (values) => values['skills.pilot'] >= 1,
    medic: (values) => values['skills.medicine'] >= 1,
  },
};

/** Where the dice can shut a hope out whatever is chosen, it must come true at least half as often as they allow. */
const DICE_ALLOW = {
  // A Doctor, a Scout or a Ranger has minimums to meet, and the best born have points for the study of only one.
  'universe medic': 3 / 4,
  // An Intellect of 2 comes 7 times in 10, and then a Mental power of 4 about 1 time in 3.
  'universe psychic': 7 / 30,
  // One Entry roll of 9 or more on 2d6, at +1.
  'novarion sunblade': 15 / 36,
  // A skill is one face of a d6, in a life of some five skill rolls.
  ...Object.fromEntries(Object.keys(AIMS.cepheus).map((hope) => [`cepheus ${hope}`, 1 - (5 / 6) ** 5])),
};

describe.each(SYSTEMS.map((system) => [system.id, pin(system)]))('%s', (id, game) => {
  const hopes = hopesIn(game);
  let aimless;

  it('has an aim here for each hope', () => {
    expect(hopes.map(({ option }) => option.id)).toEqual(Object.keys(AIMS[id]));
  });

  it.each(hopes.map((hope) => [hope.option.id, hope]))('a hope to be %s comes true', (name, hope) => {
    const aim = AIMS[id][name];
    const hopeful = lives(game, [hope], hope.option.caution ? Math.max(200, LIVES) : LIVES);
    aimless ??= lives(game, []);
    const [chance, without] = [hopeful, aimless].map((all) => all.filter(aim).length / all.length);
    if (process.env.HOPE_LIVES) console.log(`${id} ${name}: ${without}, and with the hope ${chance}`);

    const allowed = DICE_ALLOW[`${id} ${name}`];
    expect(chance).toBeGreaterThanOrEqual(allowed ? allowed / 2 : 0.9);
    expect(!!hope.option.caution).toBe(!!allowed);
    expect(chance).toBeGreaterThanOrEqual(Math.min(2 * without, 0.9));
    const all = [...hopeful, ...aimless];
    expect(all.map((values) => granted(values, [hope]))).toEqual(all.map(aim));
  });
});

describe('under other rules', () => {
  const hoping = (game, hope) => readWishes(game, { hope });

  it('gives the best potential to what the hope needs, where a house rule lets it be moved', () => {
    const game = pin(findSystem('universe'), { 'reassign-potentials': true });
    for (const values of lives(game, hoping(game, 'psychic'))) {
      const all = ['physique', 'coordination', 'intellect', 'social'].map((id) => values[`potential.${id}`]);
      expect(values['potential.intellect']).toBe(Math.max(...all));
    }
  });

  it('offers no hope whose skill the GM has barred, and speaks of a renamed skill by its new name', () => {
    const system = findSystem('novarion');
    const skills = withRows(system.pack.tables.skills, {
      heal: (row) => ({ ...row, off: true }),
      pilot: (row) => ({ ...row, name: 'Helm' }),
    });
    const game = pin(system, {}, { ...system.pack, tables: { ...system.pack.tables, skills } });
    expect(() => hoping(game, 'medic')).toThrow('Role: "medic" is not open in this campaign.');
    const foci = { kind: 'pick', step: 'inherent-focus', options: [{ id: 'starfarer' }, { id: 'healer' }] };
    expect(fitted(foci, {}, hoping(game, 'pilot')).options.map(({ fit }) => fit?.reason)).toEqual([
      'Made for those who use Helm.',
      undefined,
    ]);
  });

  it('lets a GM’s plain wish for an NPC outweigh its role', () => {
    const game = pin(findSystem('micronauts'));
    const wishes = readWishes(game, { hope: 'pilot', species: 'cragback' });
    const values = live(game, wishes, 'npc');
    expect(values).toMatchObject({ species: 'cragback', calling: 'hotshot-flyboy', 'die.pilot': 12 });
  });
});

describe('a suggestion', () => {
  const random = seedrandom('suggestions');
  const options = [
    { id: 'dull', label: 'Dull' },
    { id: 'good', label: 'Good', fit: { weight: 4, reason: 'Helps.' } },
    { id: 'best', label: 'Best', meaning: 'The one.', fit: { weight: 12, reason: 'Leads there.' } },
    { id: 'shut', label: 'Shut', closed: 'No.' },
  ];

  it('is the best fit with its reason, and asked again the next best', () => {
    const question = { kind: 'pick', options };
    expect(suggest(question, random)).toEqual({ value: 'best', words: 'Best', why: 'The one. Leads there.' });
    expect(suggest(question, random, 'best').value).toBe('good');
  });

  it('is the same again where nothing else is open', () => {
    expect(suggest({ kind: 'pick', options: options.slice(2) }, random, 'best').value).toBe('best');
  });

  it('spends points on what the hope needs before anything else, within the limits', () => {
    const row = (id, more) => ({ id, label: id, base: 0, min: 0, max: 9, cost: 1, ...more });
    const rows = [row('other', { weight: 1e9 }), row('key', { max: 2, fit: { weight: 2, atLeast: 3 } })];
    expect(suggest({ kind: 'allocate', points: 3, rows }, random).value).toEqual({ key: 2, other: 1 });
  });

  it('gives the main trait the largest die that leaves the others a legal one', () => {
    const slots = [
      { id: 'main', label: 'Main', fit: { weight: 2 } },
      { id: 'bound', label: 'Bound', closed: ['Too small.', 'Too small.', null] },
      { id: 'rest', label: 'Rest' },
    ];
    const tokens = [4, 8, 12].map((die) => ({ label: `D${die}`, die }));
    expect(suggest({ kind: 'assign', slots, tokens }, random).value).toEqual({ main: 2, bound: 3, rest: 1 });
  });
});
