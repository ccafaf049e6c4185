// A simulated character beside a dice library that only rolls its dice. docs/performance.md has the method.
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { DiceRoll } from '@dice-roller/rpg-dice-roller';
import { diceNotation } from '@/lib/dice/notation';
import { modifierOf } from '@/lib/engine/prompts/roll';
import { run } from '@/lib/engine/run';
import { plainPlayer, simulate } from '@/lib/lab/simulate';
import { pin } from '@/lib/engine/system';
import { findSystem } from '@/lib/systems';
import { interleave, rounded } from './support/measure';

const SYSTEMS = ['hardnova', 'universe', 'novarion'];
const SEED = 'bench';
const LIVES = 500;
const TARGET = 2;
const CHECKPOINTS = [10_000, 100_000, 1_000_000];

/** Each roll of the very characters that the seed gives, as a person would type it: "2d6+1". */
function rollsOf(game) {
  const player = plainPlayer(SEED);
  const rolls = [];
  for (let lived = 0; lived < LIVES; lived++) {
    run(game, (prompt, life) => {
      if (prompt.kind === 'roll') {
        const modifier = modifierOf(prompt);
        rolls.push(diceNotation(prompt.dice) + (modifier > 0 ? `+${modifier}` : modifier || ''));
      }
      return player(prompt, life);
    });
  }
  return rolls;
}

/** The processor's time, in milliseconds, which other programs on the machine disturb far less than the clock's. */
function processorTime() {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

async function speedOf(game) {
  const rolls = rollsOf(game);
  const [ours, theirs] = await interleave(
    [
      () => simulate(game, SEED, LIVES),
      () => {
        for (const notation of rolls) new DiceRoll(notation);
      },
    ],
    { rounds: 30, warmUp: 10, now: processorTime },
  );
  return {
    'rolls a character': rounded(rolls.length / LIVES),
    'µs, whole character': Math.round((ours.median * 1000) / LIVES),
    'µs, its dice alone': Math.round((theirs.median * 1000) / LIVES),
    ratio: rounded(ours.median / theirs.median),
  };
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
// All share the counting, and a million of the longer lives would take a quarter of an hour more.
const countFor = ({ system }) => CHECKPOINTS.at(system.id === 'hardnova' ? -1 : -2);
console.table(Object.fromEntries(games.map((game) => [game.system.name, memoryOf(game, countFor(game))])));
