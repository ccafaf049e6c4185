import { describe, expect, it } from 'vitest';
import { askedFields } from '@/lib/engine/play/fields';
import { universe } from '@/lib/systems/universe';
import { Hero } from './in-play';
import { edited, sectionOf } from './play';

// A hero has ST 5, EN 6, DX 7, AY 8, IN 9, MP 4, LD 3 and EM 10.

const TECHNICAL =
  'compu-robot-tech construction electro-tech energy-tech psion-tech spaceship-tech suit-tech vehicle-tech weapon-tech';
const GUNS = 'arc-gun bows handguns grenades laser-stun-pistol longarms machine-guns paint-gun';
const AMBUSHED = { terrain: 3, 'their-environ': 1, 'their-battlefield': 2 };

/** The skills, what level 3 adds, the highest digit that earns a point, each task's chance without that, and what is asked. */
const BOOK = [
  ['ambush', 8 + 9, 1, { unseen: 45 - 5, seen: 15 - 5, close: 30 - 5, shot: 50 - 5 }, AMBUSHED],
  ['artillery', 9 + 9, 1, { fire: 50 - 12 }, { metres: 1250 }],
  ['demolitions', 7 + 9, 2, { set: 45 }],
  ['eva body-armor jetpack', 8 + 9, 1, { accident: 33 }, { base: 33 }],
  [GUNS, 7 + 9, 0, { fire: 40 }, { base: 40 }],
  ['bows grenades', 7 + 5 + 9, 0, { long: 10 }, { base: 10 }],
  ['blades', 7 + 9, 0, { throw: 20 }, { base: 20 }],
  ['life-sense', 4 + 9, 0, { sense: 20 + 3 }, { 'their-intelligence': 3 }],
  ['mind-control', 4 + 9, 1, { control: 10 - 4 }, { 'their-mental-power': 2 }],
  ['navigation', 16 + 9, 3, { jump: 30 - 7 }, { starport: 3, 'light-years': 7 }],
  ['psionic-boost', 4 + 9, 0, { boost: 25 }],
  ['psionic-communication', 4 + 9, 0, { send: 10 + 5 + 4 }, { 'their-mental-power': 5, 'their-level': 2 }],
  ['psychokinesis', 4 + 9, 0, { lift: 10 - 6 }, { 'world-size': 6 }],
  [
    'astronomy',
    18,
    3,
    { unexplored: 90, uncharted: 70, 'minor-error': 60, 'major-error': 40, 'random-jump': 20 },
  ],
  ['biology', 18, 1, { sight: 10, scan: 20, examine: 30 }],
  ['chemistry', 18, 1, { analysis: 70, traces: 25, simple: 20, complex: -5 }],
  ['diagnosis', 18, 2, { diagnose: 90 - 21 }, { hits: 7 }],
  [
    'geology',
    18,
    1,
    { analysis: 70, traces: 30, resources: 60, 'wide-tunnels': 50, tunnels: 20, volcanism: 60 },
  ],
  ['physics', 18, 2, { energy: 80, power: 70, cause: 50, predict: 40 }],
  ['planetology', 18, 3, { water: 85, temperature: 75, air: 65, resources: 50, contours: 40, terrain: 20 }],
  ['planetology', 18, 3, { 'environ-resources': 10, detail: -5 }],
  ['programming', 18, 2, { open: 90, restricted: 30, secret: 10, alter: 10 }],
  ['programming', 9 + 1, 2, { robot: 30 }],
  ['treatment', 18, 2, { treat: 1 }],
  [TECHNICAL, 81 + 9, 2, { superficial: 50, light: 20, heavy: -10, destroyed: -40 }],
  ['diplomacy streetwise', 10 + 9, 2, { suited: 40 + 10 }],
  ['diplomacy streetwise', 10 + 3, 2, { unsuited: 40 + 10 }],
  ['disguise', 7 + 9, 2, { anonymous: 60, studied: 40, glimpsed: 25 }],
  ['economics', 18, 2, { predict: 35 - 4 }, { weeks: 4 }],
  ['forgery-counterfeiting', 7 + 9, 3, { commercial: 50, local: 30, mils: 25, federal: 10, tran: 0 }],
  ['gambling', 9 + 3, 1, { casino: 35, informal: 40 }],
  [
    'law',
    18,
    2,
    { bribe: 20 + 7 - 20, convince: 10 - 6 - 20, innocent: 55, guilty: 15 },
    { 'law-level': 2, bribe: 750, 'their-intelligence': 6 },
  ],
  ['linguistics', 18, 1, { speak: 6 }, { 'their-intelligence': 6 }],
  ['recruiting', 10 + 9, 3, { city: 50, town: 35 }],
  ['teaching', 10 + 6 + 9, 2, { teach: 30 }, { 'student-intelligence': 6 }],
  ['trading', 10 + 9, 1, { bargain: 20 }],
  ['agriculture', 18, 2, { grow: -5 }, { base: -5 }],
  ['mining asteroid-mining', 18, 2, { dig: 25, refine: 0 }],
  [
    'survival',
    9 + 25,
    2,
    { game: 90, arable: 60, plants: 30, water: -50, none: -150 },
    { 'best-environ': 2 },
  ],
];

const SKILLED_ONLY = /ambush\/(seen|close|shot)|\/(heavy|destroyed|innocent|guilty)/;
const RESTRICTED =
  'life-sense mind-control navigation psionic-boost psionic-communication psychokinesis astronomy biology chemistry geology physics planetology programming treatment';

describe.each(BOOK)('%s', (ids, added, digit, bases, asked) => {
  const cases = ids
    .split(' ')
    .flatMap((id) => Object.entries(bases).map(([task, base]) => [id, `${id}/${task}`, base]));

  it(`adds ${added} at level 3, and earns a point on digits up to ${digit}`, () => {
    for (const [id, task, base] of cases) {
      const hero = new Hero({ [id]: 3 });
      expect(hero.chance(task, asked), task).toBe(base + added);
      expect(hero.earningFaces(task, asked), task).toHaveLength([19, 36, 51, 64][digit]);
      expect(hero.odds(task, asked)['Experience Point']).toBe([19, 36, 51, 64][digit]);
    }
  });

  it('leaves the unskilled the base alone, where they may try at all', () => {
    for (const [id, task, base] of cases) {
      const [stranger, familiar] = [[], [id]].map((list) => new Hero({ pilot: 1 }, { familiar: list }));
      if (SKILLED_ONLY.test(task)) expect(() => familiar.chance(task, asked)).toThrow(/takes a level in/);
      else expect(familiar.chance(task, asked), task).toBe(base);
      if (RESTRICTED.includes(id))
        expect(() => stranger.chance(task, asked)).toThrow(/or familiarity with it/);
      else if (!SKILLED_ONLY.test(task)) expect(stranger.chance(task, asked), task).toBe(base);
    }
  });
});

describe('a percentile task', () => {
  const trader = () => new Hero({ trading: 3 });

  it('passes at or under its chance, which may pass 100 or fall below 0', () => {
    const results = [38, 39, 40].map((face) => trader().task('trading/bargain', face).result);
    expect(results).toEqual(['Passed by 1', 'Passed exactly', 'Failed by 1']);
    const odds = [0, 80, -50].map((modifier) => trader().odds('trading/bargain', { modifier }).Passes);
    expect(odds).toEqual([39, 100, 0]);
    expect(trader().task('trading/bargain', 100, { modifier: 80 }).result).toBe('Passed by 19');
  });

  it('changes the level before squaring it, stops a reduction at 1, and gives the unskilled no levels', () => {
    expect([2, -5].map((levels) => trader().chance('trading/bargain', { levels }))).toEqual([55, 31]);
    expect(new Hero().chance('trading/bargain', { levels: 2 })).toBe(20);
  });

  it('lets a translator and a mediscanner help the unskilled', () => {
    const hero = new Hero({}, { familiar: ['treatment'] });
    expect(['linguistics/speak', 'treatment/treat'].map((task) => hero.chance(task, { levels: 2 }))).toEqual([
      4, 5,
    ]);
  });

  it('uses a characteristic as wounds have left it, and is closed to those who cannot act', () => {
    const hero = new Hero({ handguns: 2, disguise: 1 }).lose({ dx: 3 });
    expect(hero.chance('disguise/anonymous')).toBe(60 + 4 + 1);
    expect(() => hero.lose({ dx: 4 }).chance('handguns/fire')).toThrow(/Dexterity at 0/);
    expect(() => hero.lose({ ay: 8 }).chance('ambush/unseen')).toThrow(/cannot move/);
    expect(() => hero.lose({ en: 6 }).chance('trading/bargain')).toThrow(/unconscious/);
  });

  it('takes 1% less time for each point under the chance, up to 90%', () => {
    const hero = new Hero({ 'suit-tech': 1 });
    expect(hero.task('suit-tech/light', 66).details).toContain('Takes 36% less time.');
    expect(hero.task('suit-tech/superficial', 5).details).toContain('Takes 90% less time.');
  });

  it('passes slowly on a near miss in a survey', () => {
    const hero = new Hero({ geology: 1 });
    expect(hero.task('geology/tunnels', 33)).toMatchObject({
      result: 'Passed slowly',
      details: [expect.any(String), 'Takes 30% more time.'],
    });
    expect([hero.task('geology/tunnels', 41).result, hero.odds('geology/tunnels').Passes]).toEqual([
      'Failed by 11',
      40,
    ]);
  });

  it('has the sums that only one skill has', () => {
    expect(
      new Hero({ ambush: 1, battlefield: 2 }, { urban: 3 }).chance('ambush/close', { environ: 'urban' }),
    ).toBe(30 + 8 + 2 + 3 + 1);
    expect(new Hero({ streetwise: 2 }).chance('diplomacy/suited')).toBe(60);
    expect(new Hero({ survival: 1 }).chance('survival/plants', { 'best-environ': -4 })).toBe(39);
    expect(new Hero({ physics: 4, 'energy-tech': 2 }).chance('physics/tap')).toBe(20 + 9 + 4);
    expect(new Hero({ physics: 4 }).chance('physics/tap')).toBe(20);
  });

  it('asks only what the chosen task needs', () => {
    const [{ fields }] = universe.play.sheetMoves(new Hero().actor, []);
    const asked = (choices) => askedFields(fields, choices).map(({ id }) => id);
    const always = ['modifier', 'levels', 'experience'];
    expect(asked({ task: 'navigation/jump' })).toEqual(['task', 'starport', 'light-years', ...always]);
    expect(asked({ task: 'diagnosis/diagnose' })).toEqual(['task', 'diagnosed', 'hits', ...always]);
    expect(asked({ task: 'diagnosis/diagnose', diagnosed: 'ann' })).not.toContain('hits');
  });
});

describe('a vehicle', () => {
  const asked = { hazard: '50', performance: -5 };

  it('uses the sub-skill, and the point goes to the skill', () => {
    const hero = new Hero({ 'ground-vehicles': 4 }, { 'subskill.truck': 3 });
    expect(['truck', 'sled'].map((id) => hero.chance(`ground-vehicles/with-${id}`, asked))).toEqual([
      45 + 7 + 9,
      45,
    ]);
    for (const task of ['with-truck', 'safe-hours'])
      expect(hero.earningFaces(`ground-vehicles/${task}`)).toHaveLength(36);
  });

  it('lets Pilot fly a shuttle, and the armed ATV’s driver drive the unarmed', () => {
    const hero = new Hero({ pilot: 2, 'military-vehicles': 2 }, { 'subskill.armed-all-terrain-vehicle': 3 });
    expect(hero.chance('air-vehicles/with-shuttle', asked)).toBe(45 + 7 + 4);
    expect(hero.earningFaces('air-vehicles/with-shuttle', {}, 'pilot')).toHaveLength(36);
    expect(hero.chance('ground-vehicles/with-all-terrain-vehicle', asked)).toBe(45 + 7 + 9);
    expect(hero.earningFaces('ground-vehicles/with-all-terrain-vehicle')).toHaveLength(36);
  });
});

describe('an Experience Point', () => {
  it('is one at most, pass or fail, and 100 shows two zeros', () => {
    const hero = new Hero({ handguns: 1 });
    expect(hero.earningFaces('handguns/fire')).toEqual([
      1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 20, 30, 40, 50, 60, 70, 80, 90, 100,
    ]);
    hero.task('handguns/fire', 100);
    expect(hero.points('handguns')).toBe(1);
  });

  it('comes to an unskilled scientist only with success', () => {
    const hero = new Hero({}, { familiar: ['biology'] });
    expect(Math.max(...hero.earningFaces('biology/scan'))).toBe(20);
  });

  it.each([
    ['at the skill’s maximum', new Hero({ handguns: 5 }), 'handguns/fire'],
    ['at its limiting characteristic', new Hero({ handguns: 3 }, { dx: 3 }), 'handguns/fire'],
    ['for a psionic skill below MP 4', new Hero({ 'life-sense': 1 }, { mp: 3 }), 'life-sense/sense'],
    ['with a psionic boost', new Hero({ handguns: 1, 'psionic-boost': 1 }), 'handguns/fire', { boost: 1 }],
    ['for a later shot', new Hero({ handguns: 1 }), 'handguns/fire', { experience: ['none'] }],
  ])('is not earned %s', (_, hero, task, choices) => {
    expect([hero.earningFaces(task, choices), hero.odds(task, choices)['Experience Point']]).toEqual([[], 0]);
  });

  it('goes by the characteristic at full health', () => {
    expect(new Hero({ handguns: 3 }).lose({ dx: 5 }).earningFaces('handguns/fire')).toHaveLength(19);
  });

  it('goes to Laser/stun pistol, even where Handguns fired it', () => {
    const hero = new Hero({ handguns: 4 });
    expect(hero.chance('laser-stun-pistol/fire', { base: 30 })).toBe(30 + 7 + 16);
    hero.task('laser-stun-pistol/fire', 10);
    expect([hero.points('laser-stun-pistol'), hero.points('handguns')]).toEqual([1, 0]);
  });

  it.each([
    ['blades/attack', [10]],
    ['body-armor/attack', [10]],
    ['unarmed-combat/attack', [9, 10]],
    ['battlefield/people', [10]],
    ['gunnery/fire', [1]],
    ['missile-guidance/battle', [1, 2, 3], { missiles: 3 }],
    ['perception/check', [1]],
  ])('comes from %s on %j', (task, faces, choices) => {
    expect(new Hero().earningFaces(task, choices)).toEqual(faces);
  });

  it.each(['pilot/battle', 'space-tactics/battle', 'missile-guidance/interception'])(
    'comes from %s with no roll',
    (task) => {
      const hero = new Hero();
      hero.task(task);
      expect(hero.points(task.split('/')[0])).toBe(1);
    },
  );
});

it.each([
  ['blades/attack', 2, 'Deals 7 on the Hit Table'], // 5 + 3 + AY 8 + 4 − 6
  ['blades/attack', 0, 'No effect'], // 5 + 3 − 6
  ['body-armor/attack', 2, 'Deals 5 on the Hit Table'], // 5 + 3 + ST 5 + 4 − 6
  ['body-armor/attack', 0, 'Deals 2 on the Hit Table'], // 5 + ST 5 − 6
  ['unarmed-combat/attack', 3, 'Deals 8 on the Hit Table'], // 5 + AY 8 + 9 − 6
  ['unarmed-combat/creature', 3, 'Deals 5 on the Hit Table'], // 5 + AY 8 + 4 − 6
  ['unarmed-combat/attack', 0, 'No effect'], // 5 + 4 − 6
  ['battlefield/people', 2, 'Initiative 12'], // 5 + LD 3 + 4
  ['battlefield/creature', 2, 'Initiative 16'], // 5 + IN 9 + 2
])('%s at level %i, on a 5: %s', (task, level, result) => {
  const hero = new Hero({ [task.split('/')[0]]: level });
  expect(hero.task(task, 5, { 'hit-strength': 3, defender: 6 }).result).toBe(result);
});

it('hurts an attacker whose sum is −4 or less', () => {
  expect(new Hero().task('blades/attack', 1, { defender: 5 }).result).toBe('Suffers 2 on the Hit Table');
});

it('a psionic boost gives a level for each 10, and a failed one can leave a character unskilled', () => {
  const hero = new Hero({ 'psionic-boost': 1, handguns: 1 });
  expect(hero.task('psionic-boost/boost', 16).details).toContain(
    'The boosted skill gains 2 levels for one use.',
  );
  expect([2, -1].map((boost) => hero.chance('handguns/fire', { boost }))).toEqual([7 + 9, 0]);
});

it('Perception starts at 2, and an expert squares the higher level', () => {
  expect(new Hero().odds('perception/check').Passes).toBe(20);
  const hero = new Hero({}, { perception: 3 });
  expect([5, 1].map((expertise) => hero.chance('perception/expert', { expertise }))).toEqual([38, 20]);
  expect(hero.earningFaces('perception/expert')).toHaveLength(19);
});

describe('teaching', () => {
  const LESSON = { student: 'ann', subject: 'law' };
  function lesson(face, teaching = 3, student = new Hero({}, { in: 6 }, 'ann')) {
    const teacher = new Hero({ teaching, law: 2 }).with(student);
    teacher.task('teaching/teach', face, LESSON);
    return { teacher, points: student.points('law') };
  }

  it('gives a point for each 10 or part under a chance of 55, and one for a miss by 10 or less', () => {
    expect([31, 45, 55, 65, 66].map((face) => lesson(face).points)).toEqual([3, 1, 1, 1, 0]);
  });

  it('gives one level at most, and one point from an unskilled teacher', () => {
    expect([lesson(5, 3, new Hero({ law: 1 }, {}, 'ann')).points, lesson(5, 0).points]).toEqual([2, 1]);
  });

  it('takes a higher level, and happens once', () => {
    expect(() => lesson(5, 3, new Hero({ law: 2 }, {}, 'ann'))).toThrow(/needs a higher level/);
    expect(() => lesson(99).teacher.task('teaching/teach', 5, LESSON)).toThrow(/one session/);
  });
});

describe('the sheet', () => {
  it('rolls a skill at a tap, and asks first where there is a choice', () => {
    const { values, tables } = new Hero(
      { trading: 1, geology: 1 },
      { 'subskill.truck': 1, familiar: ['law'] },
    ).actor;
    const sheet = universe.sheet(values, tables);
    const rolls = ['Skills', 'Vehicle sub-skills', 'Familiar skills'].flatMap(
      (title) => sectionOf(sheet, title).items,
    );
    expect(rolls.map(({ roll }) => [roll.choices.task, !!roll.asks])).toEqual([
      ['geology/analysis', true],
      ['trading/bargain', false],
      ['ground-vehicles/with-truck', true],
      ['law/bribe', true],
    ]);
  });

  it('has tasks from the book for every skill of the book, and a marked one for a GM’s own', () => {
    const hero = new Hero({ cooking: 2, trading: 1 });
    hero.actor.tables = edited(({ skills }) => {
      skills.rows.push({ id: 'cooking', name: 'Cooking', group: 'Home', max: 4, limit: 'dx' });
      skills.rows.find(({ id }) => id === 'trading').name = 'Haggling';
    }).tables;
    const { options } = universe.play.sheetMoves(hero.actor, [])[0].fields[0];
    expect(options.filter(({ id }) => id.endsWith('/task')).map(({ label }) => label)).toEqual([
      'Cooking: a task (house rule)',
    ]);
    expect(hero.chance('cooking/task', { base: 30 })).toBe(30 + 7 + 4);
    expect(hero.plan('task', { task: 'trading/bargain' }).title).toBe('Haggling: bargain');
  });
});
