import { expect, it } from 'vitest';
import { autoplay } from '@/lib/lab/autoplay';
import { pick } from '@/lib/engine/prompts/pick';
import { replay } from '@/lib/engine/replay';
import { apply } from '@/lib/engine/character/apply';
import { replayOf } from '@/lib/engine/character/character';
import { extend, load } from '@/lib/engine/character/perform';
import { pin } from '@/lib/engine/system';
import { characterDetails } from '@/lib/views/character';
import { link } from '@/lib/ledger/chain';
import { SYSTEMS } from '@/lib/systems';
import { PLAYER } from './support/ledger';
import { Table, viaJson } from './support/table';
import { toy } from './support/toy';

/** All that a page or an explanation is made from. */
function seen(character) {
  const { life, trail } = replayOf(character);
  return viaJson([characterDetails(character, {}), life.changes, trail.map(({ changes }) => changes)]);
}

it.each(SYSTEMS)(
  'a life of $name that goes on entry by entry is the same as one replayed whole',
  (system) => {
    const game = pin(system);
    for (const seed of ['one', 'two']) {
      const [opening, ...rest] = autoplay(game, seed, PLAYER).entries;
      let character = load(game, [opening]);
      for (const entry of rest) {
        character = extend(character, [entry]);
        expect(seen(character)).toEqual(seen(load(game, viaJson(character.entries))));
      }
    }
  },
);

const LEFT_OR_RIGHT = ['left', 'right'].map((id) => ({ id, label: id }));

/** Three turnings. Each prompt's figure reads the life, and each turning is also put down to the first. */
function maze() {
  const lives = [];
  function* procedure(life) {
    lives.push(life);
    life.begin({ id: 'maze', title: 'The maze', rule: '1' });
    for (const step of ['first', 'second', 'third']) {
      const figures = () => Object.values(life.values);
      const way = yield* pick({ step, title: step, options: LEFT_OR_RIGHT, figures });
      life.set(step, way, 'first');
      life.tell(`Went ${way}.`);
    }
  }
  return { lives, table: new Table(pin({ ...toy, procedure })) };
}

it('runs the procedure once for a life that only goes forward', () => {
  const { lives, table } = maze();
  table.answer('first', 'left').answer('second', 'left').answer('third', 'right');
  expect(table.values).toEqual({ first: 'left', second: 'left', third: 'right' });
  expect(lives).toHaveLength(1);
});

it('leaves what was read of a life as it was, when the life goes on', () => {
  const { table } = maze();
  const { life, trail } = table.answer('first', 'left').now;
  table.answer('second', 'right');
  expect(life.values).toEqual({ first: 'left' });
  expect(life.story[0].sentences).toEqual(['Went left.']);
  expect(trail[0].changes.map(({ id }) => id)).toEqual(['first']);
  expect(table.now.trail[0].changes.map(({ id }) => id)).toEqual(['first', 'second']);
});

it('still knows a character as it was, and can take it another way', () => {
  const { table } = maze();
  const fork = new Table(undefined, table.answer('first', 'left').character);
  table.answer('second', 'left');
  expect(fork.now.prompt.figures()).toEqual(['left']);
  expect(fork.answer('second', 'right').values).toEqual({ first: 'left', second: 'right' });
  expect(table.answer('third', 'left').values).toEqual({ first: 'left', second: 'left', third: 'left' });
});

it('takes up a procedure only once, for two characters that go on from the same one', () => {
  const { table } = maze();
  const start = table.answer('first', 'left').character;
  const [left, right] = ['left', 'right'].map((value) =>
    apply(start, link(start.entries.at(-1), { kind: 'answer', step: 'second', value }, PLAYER)),
  );
  expect(replayOf(left).life.values).toEqual({ first: 'left', second: 'left' });
  expect(replayOf(right).life.values).toEqual({ first: 'left', second: 'right' });
});

it('replays purely: each call runs the procedure, and leaves the cached run waiting', () => {
  const { lives, table } = maze();
  const { standing } = table.answer('first', 'left').character;
  expect([replay(standing), replay(standing)].map(({ life }) => life.values.first)).toEqual(['left', 'left']);
  table.answer('second', 'left');
  expect(lives).toHaveLength(3);
});
