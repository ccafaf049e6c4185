import { describe, expect, test } from 'vitest';
import { checkPack, checkPackPausing, validPack } from '@/lib/packs/check';
import { parseDraft, problemsIn } from '@/lib/packs/inspect';
import { pick } from '@/lib/engine/prompts/pick';
import { roll } from '@/lib/engine/prompts/roll';
import { run } from '@/lib/engine/run';
import { pin } from '@/lib/engine/system';
import { Refusal } from '@/lib/refusal';
import { SYSTEMS } from '@/lib/systems';
import { hardnova } from '@/lib/systems/hardnova';
import { novarion } from '@/lib/systems/novarion';
import { toy } from '../engine/support/toy';
import { edited } from './support';

test.each(SYSTEMS)('the built-in pack of $name passes, with every life played', (system) => {
  expect(checkPack(system, system.pack)).toEqual({ problems: [], warnings: [], lives: 200 });
});

test('an unknown reference is given its table, row, column and nearest name', () => {
  const pack = edited(novarion, ({ careers }) => (careers.rows[0].learning[2].skills = ['survve']));
  expect(checkPack(novarion, pack).problems.map(({ path }) => path)).toEqual([
    ['careers', 'rows', 0, 'learning', 2, 'skills', 0],
  ]);
  expect(() => validPack(novarion, pack)).toThrow(
    'Careers, Line Infantry, Learning, Roll 3, Skills: "survve" is not in Skills. Did you mean Survive?',
  );
});

test('a name in place of an id is told the id', () => {
  const pack = edited(hardnova, ({ skills }) => (skills.rows[0].ability = 'Fitness'));
  expect(() => validPack(hardnova, pack)).toThrow('The id of Fitness is "fitness".');
});

test('text that no database could store is refused', () => {
  const pack = edited(hardnova, ({ species }) => (species.rows[0].name = 'Hu\0man'));
  expect(() => validPack(hardnova, pack)).toThrow('Name: This holds a control character.');
});

test('a ruined pack gets its first hundred problems', () => {
  const pack = edited(
    novarion,
    ({ careers }) => (careers.rows = Array(500).fill({ growth: Array(200).fill({}) })),
  );
  expect(problemsIn(novarion.packSchema, parseDraft(novarion.packSchema, pack))).toHaveLength(100);
});

describe('automatic play', () => {
  const playing = (steps) => ({
    ...toy,
    sheet: () => ({}),
    presets: [{ id: 'book', name: 'Book', values: {} }],
    *procedure(life) {
      life.begin(toy.chapters[0]);
      const options = life.tables.homes.rows.map((id) => ({
        id,
        label: id,
        weight: id === 'ring' ? 1e-9 : 1,
      }));
      yield* steps(life, yield* pick({ step: 'home', title: 'Home', options }));
    },
  });

  const deadEnd = playing(function* (life, home) {
    const closed = home === 'ring' && life.house.target === 7 ? 'Ringers need not apply.' : undefined;
    yield* pick({
      step: 'job',
      title: 'Job',
      tables: [life.tables.homes],
      options: [{ id: 'clerk', label: 'Clerk', closed }],
    });
  });

  const endless = playing(function* () {
    for (let n = 0; ; n++) yield* roll({ step: `again/${n}`, title: 'Again', dice: [6], rows: [] });
  });

  test('finds a dead end behind a rare choice, under the campaign’s own house rules', () => {
    expect(checkPack(deadEnd, toy.pack).problems).toEqual([]);
    expect(checkPack(deadEnd, toy.pack, { target: 7 }).problems).toEqual([
      {
        path: ['homes', 'rows'],
        message:
          'Under these house rules, a character who chose ring is stuck at Job: nothing can be chosen. Ringers need not apply.',
      },
    ]);
  });

  test('finds a life that never ends', () => {
    expect(checkPack(endless, toy.pack).problems[0].message).toMatch(
      /stuck at Again: it has not ended after 1,000 steps\.$/,
    );
  });

  test('cannot go on for ever outside the check either', () => {
    const reply = ({ kind }) => (kind === 'roll' ? [1] : 'moon');
    expect(() => run(pin(endless), reply)).toThrow(new Refusal('A life has at most 5,000 steps.'));
  });

  test('ends when its caller has no more time', async () => {
    expect((await checkPackPausing(hardnova, hardnova.pack, {}, async () => true)).lives).toBe(1);
  });

  test('plays fewer lives of a huge pack', () => {
    const pack = edited(hardnova, ({ skills, figures }) => {
      for (let n = skills.rows.length; n < 1000; n++)
        skills.rows.push({ id: `s${n}`, name: `S${n}`, ability: 'fitness' });
      figures.rows.find(({ id }) => id === 'training-points').value = 100;
    });
    const { problems, lives } = checkPack(hardnova, pack);
    expect(problems).toEqual([]);
    expect(lives).toBeLessThan(50);
  });
});
