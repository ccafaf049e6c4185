// A simulated character beside a dice library that only rolls its dice. docs/performance.md has the method.
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { DiceRoll } from '@dice-roller/rpg-dice-roller';
import { diceNotation } from '@/lib/dice/notation';
import { hasDied } from '@/lib/engine/life';
import { modifierOf } from '@/lib/engine/prompts/roll';
import { run } from '@/lib/engine/run';
import { plainPlayer, simulate } from '@/lib/lab/simulate';
import { pin } from '@/lib/engine/system';
import { findSystem } from '@/lib/systems';
import { interleave, rounded } from './support/measure';

const SYSTEMS = ['hardnova', 'universe', 'novarion', 'cepheus'];
const SEED = 'bench';
const LIVES = 500;
const TARGET = 2;
const CHECKPOINTS = [10_000, 100_000, 1_000_000];

/** Each roll of the very characters that the seed gives, as a person would type it: "2d6+1". Deaths are played too. */
function rollsOf(game) {
  const player = plainPlayer(SEED);
  const rolls = [];
  for (let lived = 0; lived < LIVES;) {
    const { life } = run(game, (prompt, life) => {
      if (prompt.kind === 'roll') {
        const modifier = modifierOf(prompt);
        rolls.push(diceNotation(prompt.dice) + (modifier > 0 ? `+${modifier}` : modifier || ''));
      }
      return player(prompt, life);
    });
    if (!hasDied(life.values)) lived++;
  }
  return rolls;
}

/** The processor's time, in milliseconds, which other programs on the machine disturb far less than the clock's. */
function processorTime() {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

const ROUNDS = { rounds: 30, warmUp: 10, now: processorTime };

async function speedOf(game) {
  const rolls = rollsOf(game);
  const [ours, theirs] = await interleave(
    [
      () => simulate(game, SEED, LIVES),
      () => {
        for (const notation of rolls) new DiceRoll(notation);
      },
    ],
    ROUNDS,
  );
  return {
    'rolls a character': rounded(rolls.length / LIVES),
    'µs, whole character': Math.round((ours.median * 1000) / LIVES),
    'µs, its dice alone': Math.round((theirs.median * 1000) / LIVES),
    ratio: rounded(ours.median / theirs.median),
  };
}

/** What a roll costs in a game that is written in a file, beside one that is code. */
async function costOfWriting(...games) {
  const times = await interleave(
    games.map((game) => () => simulate(game, SEED, LIVES)),
    ROUNDS,
  );
  const [written, coded] = games.map((game, place) => (times[place].median * 1000) / rollsOf(game).length);
  const [first, second] = games.map(({ system }) => system.name);
  console.log(
    `A roll takes ${rounded(written)} µs in ${first} and ${rounded(coded)} µs in ${second}:`,
    `a ratio of ${rounded(written / coded)}, against a target of at most ${TARGET}.`,
  );
}

/** What is still held, after a full collection, at points along one run. */
function memoryOf(game, count) {
  setFlagsFromString('--expose-gc');
  const collect = runInNewContext('gc');
  const held = {};
  simulate(game, SEED, count, (done) => {
    if (!CHECKPOINTS.includes(done)) return;
    collect();
    held[`MB at ${done.toLocaleString('en')}`] = rounded(process.memoryUsage().heapUsed / 2 ** 20);
  });
  return held;
}

const games = SYSTEMS.map((id) => pin(findSystem(id)));
const speeds = {};
for (const game of games) speeds[game.system.name] = await speedOf(game);
console.table(speeds);
const missed = Object.keys(speeds).filter((name) => speeds[name].ratio > TARGET);
console.log(`Target: a ratio of at most ${TARGET}. Missed by: ${missed.join('; ') || 'none'}.`);
await costOfWriting(pin(findSystem('cepheus')), pin(findSystem('novarion')));
if (process.argv.includes('--no-memory')) process.exit();
// All share the counting, and a million of the longer lives would take a quarter of an hour more.
const countFor = ({ system }) => CHECKPOINTS.at(system.id === 'hardnova' ? -1 : -2);
console.table(Object.fromEntries(games.map((game) => [game.system.name, memoryOf(game, countFor(game))])));
