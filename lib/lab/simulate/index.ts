import seedrandom from 'seedrandom';
import { hasDied, weightOf } from '@/lib/engine/life';
import { autoAnswer } from '@/lib/engine/prompts';
import { run, type Responder } from '@/lib/engine/run';
import type { Game } from '@/lib/engine/system';
import { Refusal } from '@/lib/refusal';
import { Tally, type Survey } from './survey';
import { deathsInWords } from './words';

/** Dice and choices from one plain stream. Nobody needs to check these dice, so it has no keys and no hashing. */
export function plainPlayer(seed: string): Responder {
  const random = seedrandom.alea(seed);
  const face = (sides: number): number => 1 + Math.floor(random() * sides);
  return (prompt) => (prompt.kind === 'roll' ? prompt.dice.map(face) : autoAnswer(prompt, random));
}

/** A survey gives up once this many lives have died, and this many more for each that has lived. A heavy life counts as several. */
const MOST_DEATHS = { first: 2_000, each: 20 };

/** Plays lives through the system's own procedure, until `count` have lived. `onLife` is told how many are done. */
export function simulate(game: Game, seed: string, count: number, onLife?: (done: number) => void): Survey {
  const player = plainPlayer(seed);
  const tally = new Tally(game.system.measures(game.rules.pack.tables, game.rules.houseRules));
  let deaths = 0;
  while (tally.count < count) {
    const { life } = run(game, player);
    tally.add(life.values);
    if (hasDied(life.values)) deaths += weightOf(life);
    if (deaths > MOST_DEATHS.first + MOST_DEATHS.each * tally.count)
      throw new Refusal(`Too few live to be counted under these rules: ${deathsInWords(tally)}.`);
    onLife?.(tally.count);
  }
  return tally.survey();
}
