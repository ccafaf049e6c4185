import { z } from 'zod';
import { packOf, tableOf } from '@/lib/packs/schema';
import { allocate } from '@/lib/engine/prompts/allocate';
import { pick } from '@/lib/engine/prompts/pick';
import { roll, rollBatch } from '@/lib/engine/prompts/roll';
import { pin } from '@/lib/engine/system';

const chapter = { id: 'life', title: 'Life', rule: '1' };

function* choose(life, step, ids, closed = {}) {
  const options = ids.map((id) => ({ id, label: id, closed: closed[id] }));
  const choice = yield* pick({ step, title: step, options });
  life.set(step, choice);
  return choice;
}

const spec = (step, dice, more = {}) => ({ step, title: step, dice, rows: [], ...more });

function* throwFor(life, ...args) {
  const total = yield* roll(spec(...args));
  life.set(args[0], total);
  return total;
}

/**
 * A life with the turns that HardNova never takes:
 *
 *     home       moon or ring
 *     stat/1..3  a batch of d6
 *     job        scout, clerk, or pilot, which needs 4 in stat/1
 *     motto      only with 6 in stat/2
 *     trial      d8 for a pilot, otherwise d6; +2 with 5 in stat/3; passed on 5
 *     prize      on a pass: cash, or a medal, which rolls `medal`
 *     points     2 to place, or 3 after a pass
 *     fate       d6
 *     farewell   stay or go
 */
function* procedure(life) {
  life.begin(chapter);
  yield* choose(life, 'home', life.tables.homes.rows);
  const stats = [1, 2, 3].map((n) => spec(`stat/${n}`, [6]));
  yield* rollBatch(stats, (total, { step }) => life.set(step, total));
  const stat = (n) => life.values[`stat/${n}`];
  const pilot = stat(1) < 4 ? `A pilot needs 4; you have ${stat(1)}.` : undefined;
  const job = yield* choose(life, 'job', ['scout', 'clerk', 'pilot'], { pilot });
  if (stat(2) === 6) yield* choose(life, 'motto', ['dare', 'wait']);
  const modifiers = stat(3) >= 5 ? [{ label: 'Gifted', value: 2 }] : [];
  const rows = [
    { to: life.house.target - 1, label: 'Fail' },
    { from: life.house.target, label: 'Pass' },
  ];
  const trial = yield* throwFor(life, 'trial', [job === 'pilot' ? 8 : 6], { modifiers, rows });
  const passed = trial >= life.house.target;
  if (passed && (yield* choose(life, 'prize', ['cash', 'medal'])) === 'medal') {
    yield* throwFor(life, 'medal', [6]);
  }
  const skills = ['wit', 'grit'].map((id) => ({ id, label: id, base: 0, min: 0, max: 3, cost: 1 }));
  const levels = yield* allocate({ step: 'points', title: 'points', points: passed ? 3 : 2, rows: skills });
  for (const { id } of skills) life.set(id, levels[id] ?? 0);
  yield* throwFor(life, 'fate', [6]);
  yield* choose(life, 'farewell', ['stay', 'go']);
}

export const toy = {
  id: 'toy',
  name: 'Toy',
  revision: 1,
  chapters: [chapter],
  houseRules: [
    {
      id: 'target',
      name: 'Target',
      summary: '',
      means: { other: 'The test is passed on {n}.' },
      chapter: 'life',
      type: 'number',
      default: 5,
      min: 3,
      max: 7,
    },
  ],
  rulings: { numbered: {}, further: [] },
  presets: [],
  sheet: () => ({ headline: '', sections: [] }),
  packSchema: packOf('toy', z.strictObject({ homes: tableOf(z.string()) })),
  pack: {
    format: 'muster-pack',
    version: 1,
    system: 'toy',
    tables: { homes: { title: 'Homes', source: 'published', rows: ['moon', 'ring'] } },
  },
  procedure,
  effect: () => undefined,
};

export const TOY = pin(toy);
