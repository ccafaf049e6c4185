import seedrandom from 'seedrandom';
import { expect, test } from 'vitest';
import { script } from '@/lib/lab/autoplay';
import { readWishes } from '@/lib/lab/wishes';
import { autoAnswer } from '@/lib/engine/prompts';
import { open, perform } from '@/lib/engine/character/perform';
import { pin } from '@/lib/engine/system';
import { novarion } from '@/lib/systems/novarion';
import { check } from '@/tests/engine/support/forge';
import { OPENING, PLAYER } from '@/tests/engine/support/ledger';
import { Table } from '@/tests/engine/support/table';
import { paying } from './bench';
import { openIn, play, staying, VARIED } from './play';

function secretsFrom(seed) {
  const random = seedrandom(seed);
  return (length) => Buffer.from(Array.from({ length }, () => random.int32())).toString('hex');
}

/** Through a real ledger, by a player who never leaves of their own accord. */
function neverLeaving(game, seed) {
  const [secrets, random] = [secretsFrom(seed), seedrandom(seed)];
  const { commit, acts } = script(game, secrets(32), secrets, (question) =>
    question.step.endsWith('/next') ? openIn(question)[0] : autoAnswer(question, random),
  );
  const opened = open(game, { ...OPENING, commit }, PLAYER);
  return new Table(
    game,
    acts.reduce((character, act) => perform(character, act, PLAYER), opened),
  );
}

test('by the book there is no limit on terms, and the oldest still has scores of 3 and a hit point', () => {
  const { values, scores, life } = play({ ...staying(30), ...VARIED });
  expect([values.terms, scores, values['hit-points'], life.credits]).toEqual([
    30,
    [3, 3, 3, 3, 10, 3],
    1,
    [],
  ]);
});

test('a limit of 8 is a house rule like any other', () => {
  const { life } = play({ ...staying(8), ...VARIED }, { house: { 'max-terms': 8 } });
  expect(life.credits).toEqual([{ id: 'terms', houseRule: 'max-terms' }]);
});

test.each([
  ['the built-in tables', novarion.pack, 50],
  [
    'tables that ask ten questions a term on retiring',
    paying(...Array(10).fill({ type: 'contact', field: 'law' })).pack,
    40,
  ],
])('a player who never leaves can finish and submit, on %s', (_, pack, terms) => {
  const table = neverLeaving(pin(novarion, {}, pack), 'stays');
  expect(table.values.terms).toBeGreaterThan(terms);
  expect(table.now.life.story.flatMap(({ sentences }) => sentences)).toContain(
    'Muster has no room to record another term.',
  );
  expect(check(table.submit().file)).toMatchObject({
    result: 'verified',
    character: { status: 'submitted' },
  });
});

test('an NPC stops changing careers after 8 terms without the one that was wished for', () => {
  const [{ feature }] = readWishes(pin(novarion), { careers: 'navy' });
  const leads = (terms) =>
    ['stay', 'change', 'leave'].filter((offer) =>
      feature.leadsTo('navy', { step: `term/${terms}/next`, offer, values: { terms } }),
    );
  expect([leads(7), leads(8)]).toEqual([['change'], ['stay', 'leave']]);
});
