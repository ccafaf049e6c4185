import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { readyRoll } from './browser';
import { figure, interleave } from './measure';
import { PLAYERS } from './world';

/** `--trial` only shows that a benchmark runs. */
export const { trial: TRIAL } = parseArgs({ options: { trial: { type: 'boolean' } }, strict: false }).values;

export const ALONE = TRIAL ? { warmUp: 2, rounds: 20 } : { warmUp: 10, rounds: 200 };
const CROWD = TRIAL ? { warmUp: 1, rounds: 1, each: 2 } : { warmUp: 3, rounds: 5, each: 4 };

/** The characters that each player uses up in `throughputs` and in so many other samples. */
export const charactersFor = (samples) =>
  (CROWD.warmUp + CROWD.rounds) * CROWD.each + Math.ceil(samples / PLAYERS) + 2;

/** Lets a server finish what it put off until after its reply, which would otherwise slow the next sample. */
const settle = (call) => sleep(5, call);

/** Each of `readies` makes a call ready, and only that call is timed. */
const timeCalls = (readies, options) =>
  interleave(readies, { ...options, prepare: async (ready) => settle(await ready()) });

/** For each player, a function that readies a roll of their next character. */
export const rollsOf = (players, clientOf) =>
  Promise.all(
    players.map(async ({ id, characters }, place) => {
      const client = await clientOf(id, place);
      return () => readyRoll(client, characters.pop());
    }),
  );

const inTurn =
  (readies, turn = 0) =>
  () =>
    readies[turn++ % readies.length]();

/** For each crowd, the median time of a call while its players call one at a time. The crowds take turns. */
export const latencies = async (crowds, options = ALONE) =>
  (
    await timeCalls(
      crowds.map((readies) => inTurn(readies)),
      options,
    )
  ).map(({ median }) => median);

/** For each crowd, calls a second while all its players call at once. The crowds take turns. Any error is fatal. */
export async function throughputs(crowds) {
  const burstOf = (readies) => async () => {
    const queues = await Promise.all(
      readies.map((ready) => Promise.all(Array.from({ length: CROWD.each }, ready))),
    );
    return () =>
      Promise.all(queues.map((calls) => calls.reduce((last, call) => last.then(call), Promise.resolve())));
  };
  const times = await timeCalls(crowds.map(burstOf), CROWD);
  return times.map(({ median }, place) => (crowds[place].length * CROWD.each * 1000) / median);
}

export const ms = (time) => `${figure(time, time < 1 ? 2 : 1)} ms`;
export const rate = (calls) => `${figure(calls)}/s`;
export const atMost = (limit) => ({ words: `at most ${limit}`, holds: (ratio) => ratio <= limit });
export const atLeast = (limit) => ({ words: `at least ${limit}`, holds: (ratio) => ratio >= limit });
export const verdict = (holds) => (holds ? 'met' : 'missed');

export const HEADINGS = ['Measure', 'Measured', 'Against', 'Ratio', 'Target'];

export const row = (name, show, measured, against, target = undefined) => [
  name,
  show(measured),
  show(against),
  figure(measured / against, measured / against < 0.2 ? 3 : 2),
  target ? `${target.words}: ${verdict(target.holds(measured / against))}` : 'none',
];
