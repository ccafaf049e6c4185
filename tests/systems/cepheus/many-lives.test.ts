import { expect, test } from 'vitest';
import { run } from '@/lib/engine/run';
import { pin } from '@/lib/engine/system';
import { plainPlayer } from '@/lib/lab/simulate';
import { customSystem, soundGame } from '@/lib/language/load';
import { cepheus } from '@/lib/systems/cepheus';
import { CAREERS } from './book-careers';
import { barring } from './life';

const HOUSES = [false, true].flatMap((mishaps) =>
  [
    {},
    { assign: true },
    { 'max-terms': 1, 'max-tech-level': 0 },
    { 'max-terms': 12, 'max-tech-level': 15 },
    { 'max-terms': null, assign: true },
  ].map((house) => ({ mishaps, ...house })),
);

/** The automatic player is prudent. This one takes any option, and seldom stops. */
function reckless(seed) {
  const player = plainPlayer(seed);
  const weightOf = ({ id }) => (id === 'stay' || id === 'another' ? 12 : id === 'let-go' ? 0.1 : 1);
  return (prompt, life) => {
    const options = prompt.options?.map((option) => ({ ...option, weight: weightOf(option) }));
    return player(options ? { ...prompt, options } : prompt, life);
  };
}

/** What is impossible in a life that has ended. */
function flawsIn({ life: { values, house, changes }, prompt }) {
  const { terms, careers = [], age, dead } = values;
  const scores = Object.entries(values).filter(([id]) => id.startsWith('characteristic.'));
  const flaws = {
    unfinished: prompt,
    terms: terms !== careers.length,
    age: !dead && (house.mishaps ? age < 18 + 2 * terms || age > 18 + 6 * terms : age !== 18 + 4 * terms),
    scores: scores.length !== 6 || scores.some(([, score]) => score > 15 || score < (dead ? 0 : 1)),
    money: !dead && (values.cash > values.credits || (values.debt > 0 && values.credits > 0)),
    'cash rolls': changes.filter(({ id, from, to }) => id === 'credits' && to > from).length > 3,
  };
  return Object.keys(flaws).filter((name) => flaws[name]);
}

test.each(HOUSES)('1,000 lives under %j all come to an end', (house) => {
  const game = pin(cepheus, house);
  const players = [plainPlayer(JSON.stringify(house)), reckless(JSON.stringify(house))];
  const served = new Set();
  for (let lived = 0; lived < 1_000; lived++) {
    const ended = run(game, players[lived % 20 === 0 ? 1 : 0]);
    expect(flawsIn(ended), `life ${lived}`).toEqual([]);
    for (const id of ended.life.values.careers) served.add(id);
  }
  expect([...served].sort()).toEqual(Object.keys(CAREERS).sort());
});

test.each([
  [['drifter']],
  [['navy', 'marine', 'scout']],
  [Object.keys(CAREERS).filter((id) => id !== 'noble')],
  [Object.keys(CAREERS).filter((id) => id !== 'drifter')],
])('no life enters a barred career, or is left without a way on: %#', (barred) => {
  const [game, player] = [pin(cepheus, { mishaps: true }, barring(...barred)), reckless('barred')];
  for (let lived = 0; lived < 50; lived++) {
    const ended = run(game, player);
    expect(flawsIn(ended)).toEqual([]);
    expect((ended.life.values.careers ?? []).filter((id) => barred.includes(id))).toEqual([]);
  }
});

const ownGame = customSystem(soundGame(cepheus.file));

test.each(HOUSES)('its file plays the same as a GM’s own game, under %j', (house) => {
  const lives = (system) => {
    const [game, player] = [pin(system, house), reckless('same')];
    return Array.from({ length: 5 }, () => {
      const steps = [];
      const { life } = run(game, (prompt, life) => steps.push(prompt.step) && player(prompt, life));
      return { steps, values: life.values, story: life.story };
    });
  };
  expect(lives(ownGame)).toEqual(lives(cepheus));
});
