import seedrandom from 'seedrandom';
import { expect, test } from 'vitest';
import { answerProblem, previewOf } from '@/lib/engine/prompts';
import { covers, totalOf } from '@/lib/engine/prompts/roll';
import { run } from '@/lib/engine/run';
import { pin } from '@/lib/engine/system';
import { novarion } from '@/lib/systems/novarion';
import { bench, edited, rowOf } from './bench';
import { ATTRIBUTES, under } from './play';
import { autoReply, lives } from './simulate';

const { tables } = novarion.pack;
const SCHOOLS = ['college', 'military-academy'];
const ALTERED = {
  attributes: 'array',
  'starting-ship': false,
  'interstellar-trade': false,
  'max-terms': 3,
  'entry-penalty': 'term',
  'split-growth': true,
  'class-gates': false,
  'origin-foci': false,
  'max-tech-level': 2,
};

function watch(prompt, reply) {
  const rows = prompt.kind === 'roll' && prompt.rows.filter((row) => covers(row, totalOf(prompt, reply)));
  const problem = rows ? rows.length !== 1 && 'no single row' : answerProblem(prompt, reply);
  if (problem) throw new Error(`${prompt.step}: ${problem}`);
  if (prompt.options?.filter(({ closed }) => !closed).length < 2)
    throw new Error(`${prompt.step} is no choice`);
}

const BOUNDS = {
  attribute: [3, 18],
  modifier: [-2, 3],
  skill: [0, 1],
  focus: [1, 2],
  reputation: [-3, 3],
  'ship-shares': [1, 10],
  credits: [0, 1e9],
  'credits-left': [0, 1e9],
  'hit-points': [1, 25],
  effort: [1, 9],
};

function brokenLimits({ life: { values, changes, house }, prompt }) {
  const { careers, terms } = values;
  const limits = {
    finished: !prompt && values.level === 1 && 'armour-class' in values,
    bounds: changes.every(({ id, to }) => {
      const [least, most] = BOUNDS[id.split('.')[0]] ?? [];
      return least === undefined || (to >= least && to <= most);
    }),
    numbers: Object.values(values).every((value) => typeof value !== 'number' || Number.isInteger(value)),
    terms: careers.length === terms && terms <= (house['max-terms'] ?? Infinity) && values.age >= 18 + terms,
    schools: !careers.slice(1).some((id) => SCHOOLS.includes(id)) && !SCHOOLS.includes(careers.at(-1)),
    commission: changes.filter(({ id }) => id === 'commission').length <= 1,
    strain: values['strain.permanent'] <= values['attribute.con'],
    ship: house['starting-ship'] || !(values['ship-shares'] || values['ship-weapon-licenses']),
    trade: house['interstellar-trade'] || !values['trade-information'],
  };
  return Object.keys(limits).filter((limit) => !limits[limit]);
}

test('10,000 lives end within every limit, and use the whole setting and every house rule', () => {
  const used = new Set();
  const broken = [];
  const runs = [
    [7000, {}],
    [2000, ALTERED],
    [1000, { attributes: 'roll', 'max-terms': 12, 'max-tech-level': 5 }],
  ];
  for (const [count, house] of runs) {
    for (const played of lives(pin(novarion, house), count, `lives ${count}`, { watch })) {
      const { values, credits } = played.life;
      const { polity, careers, foci, pairing, techniques = [] } = values;
      broken.push(...brokenLimits(played));
      if (!careers.every((id) => rowOf(tables.polities, polity).careers.includes(id))) broken.push('polity');
      const ids = [polity, ...careers, ...foci, values.class, pairing, values.package, ...techniques];
      for (const id of [...ids, ...credits.map(({ houseRule }) => houseRule)]) used.add(id?.split('.')[0]);
    }
  }
  const lists = [
    'polities',
    'schools',
    'careers',
    'foci',
    'species',
    'classes',
    'sunblade-classes',
    'sector-classes',
    'packages',
    'techniques',
  ];
  const rules = [
    'starting-ship',
    'interstellar-trade',
    'max-terms',
    'split-growth',
    'class-gates',
    'max-tech-level',
  ];
  expect(broken).toEqual([]);
  expect(
    [...lists.flatMap((list) => tables[list].rows.map(({ id }) => id)), ...rules].filter(
      (id) => !used.has(id),
    ),
  ).toEqual([]);
}, 600_000);

test('every prompt, figure, change and sheet can be put in words', () => {
  const drawn = [];
  function draw(prompt, reply) {
    const { title, help, options, rows } = prompt;
    expect(help, prompt.step).toBeTruthy();
    drawn.push([
      title,
      help,
      options,
      rows,
      prompt.figures?.(),
      prompt.kind === 'roll' || previewOf(prompt, reply),
    ]);
  }
  for (const { life } of lives(pin(novarion), 150, 'words', { watch: draw })) {
    drawn.push(life.changes.map((change) => novarion.effect(change, tables)));
    drawn.push(
      life.story,
      novarion.sheet(life.values, tables),
      novarion.party([{ name: 'Ada', values: life.values, tables }]),
    );
  }
  expect(
    drawn.map((part) => JSON.stringify(part)).filter((text) => /undefined|NaN|Infinity|\[object/.test(text)),
  ).toEqual([]);
});

test('the sheet can be drawn at every prompt of a life', () => {
  for (let stop = 0; stop < 300; stop++) {
    const random = seedrandom(`sheet ${stop}`);
    let left = stop % 60;
    const { life } = run(pin(novarion), (prompt) => (left-- > 0 ? autoReply(prompt, random) : undefined));
    expect(JSON.stringify(novarion.sheet(life.values, tables))).not.toMatch(/undefined|NaN/);
  }
});

test('a pack that leaves almost no room still has no dead end', () => {
  const { pack } = bench(({ home, guard }, all) => {
    rowOf(all.figures, 'highest-skill').value = 0;
    rowOf(all.figures, 'highest-score').value = 3;
    all.skills.rows = all.skills.rows.map((row) => (row.kind === 'combat' ? { ...row, kind: 'class' } : row));
    all.foci.rows = all.foci.rows.filter(({ id }) =>
      ['specialist', 'psychic-training', 'close-combatant'].includes(id),
    );
    all.techniques.rows.length = 9;
    home.barredClasses = ['warrior', 'psychic'];
    guard.next = [];
    guard.commission.ranks.length = 1;
    guard.mishap.target = 100;
    for (const row of guard.growth) {
      row.effects = [
        { type: 'attribute', attributes: ATTRIBUTES, amount: 2 },
        { type: 'skill', skills: ['any-psychic'] },
      ];
    }
  });
  for (const { life, prompt } of lives(pin(novarion, { 'max-tech-level': 0 }, pack), 300, 'tight', {
    watch,
  })) {
    expect(prompt).toBeUndefined();
    expect(new Set(Object.values(under(life.values, 'skill.')))).toEqual(new Set([0]));
    expect(novarion.sheet(life.values, pack.tables).headline).toBeTruthy();
  }
});

test('an edited pack takes the same path as the built-in one', () => {
  const first = (pack) => [...lives(pin(novarion, {}, pack), 20, 'same')].map(({ life }) => life.values);
  expect(first(edited(() => {}))).toEqual(first(novarion.pack));
});
