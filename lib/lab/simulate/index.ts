import seedrandom from 'seedrandom';
import { autoAnswer } from '@/lib/engine/prompts';
import { run, type Responder } from '@/lib/engine/run';
import type { Game } from '@/lib/engine/system';
import { Tally, type Survey } from './survey';

/** Dice and choices from one plain stream. Nobody needs to check these dice, so it has no keys and no hashing. */
export function plainPlayer(seed: string): Responder {
  const random = seedrandom.alea(seed);
  const face = (sides: number): number => 1 + Math.floor(random() * sides);
  return (prompt) => (prompt.kind === 'roll' ? prompt.dice.map(face) : autoAnswer(prompt, random));
}

/** Plays characters through the system's own procedure. `onLife` is told how many are done. */
export function simulate(game: Game, seed: string, count: number, onLife?: (done: number) => void): Survey {
  const player = plainPlayer(seed);
  const tally = new Tally(game.system.measures(game.rules.pack.tables, game.rules.houseRules));
  while (tally.count < count) {
    tally.add(run(game, player).life.values);
    onLife?.(tally.count);
  }
  return tally.survey();
}
