import { bytesToHex } from '@noble/hashes/utils.js';
import seedrandom from 'seedrandom';
import { commitmentTo, KEY_BYTES, NONCE_BYTES, rollFaces } from '@/lib/dice/roll';
import type { Answer, Stamp } from '@/lib/ledger/entries';
import type { Values } from '@/lib/ledger/file';
import { weightOf } from '@/lib/engine/life';
import { autoAnswer, type Question } from '@/lib/engine/prompts';
import { rollId } from '@/lib/engine/replay';
import type { Character } from '@/lib/engine/character/character';
import type { Act } from '@/lib/engine/character/decide';
import { open, perform } from '@/lib/engine/character/perform';
import type { RollAct } from '@/lib/engine/character/player-acts';
import { run } from '@/lib/engine/run';
import { startingAwards } from '@/lib/engine/starting-level';
import type { Game } from '@/lib/engine/system';

/** Returns that many random bytes, in hex. */
export type Secrets = (bytes: number) => string;

/** A whole life with real dice, not yet in any ledger. */
export interface Script {
  /** The commitment that its ledger must open with. */
  commit: string;
  acts: Act[];
  /** The key that its last roll commits to. */
  nextKey: string;
  values: Values;
  /** How many lives it counts as, for the work that it took. */
  weight: number;
}

/** Plays a whole character in one pass, doing the work of the server, the browser and the player. */
export function script(
  game: Game,
  key: string,
  secrets: Secrets,
  choose: (question: Question, values: Values) => Answer,
  level?: number,
): Script {
  const starting = startingAwards(game.system, level);
  const acts: Act[] = [...starting];
  let nextKey = key;
  let batch: { act: RollAct; rolls: string[] } | undefined;
  const { life } = run(
    game,
    (prompt, { values }) => {
      const { step } = prompt;
      if (prompt.kind !== 'roll') {
        const value = choose(prompt, values);
        acts.push({ kind: 'answer', step, value });
        return value;
      }
      if (!batch?.rolls.includes(rollId(prompt))) {
        const key = nextKey;
        nextKey = secrets(KEY_BYTES);
        const act: RollAct = {
          kind: 'roll',
          step,
          key,
          nonce: secrets(NONCE_BYTES),
          commit: commitmentTo(nextKey),
        };
        batch = { act, rolls: prompt.ahead.map(rollId) };
        acts.push(act);
      }
      return rollFaces(batch.act.key, batch.act.nonce, step, prompt.dice);
    },
    // The opening is entry 0.
    { awards: starting.map((award, place) => ({ ...award, seq: place + 1 })) },
  );
  return { commit: commitmentTo(key), acts, nextKey, values: life.values, weight: weightOf(life) };
}

/** Plays a whole character through a real ledger. The seed fixes its dice and its choices. */
export function autoplay(game: Game, seed: string, stamp: Stamp, level?: number): Character {
  const stream = seedrandom(`secrets:${seed}`);
  const choices = seedrandom(`choices:${seed}`);
  const secrets: Secrets = (length) => bytesToHex(Uint8Array.from({ length }, () => stream.int32()));
  const [key, id] = [secrets(KEY_BYTES), secrets(16)];
  const { commit, acts } = script(game, key, secrets, (question) => autoAnswer(question, choices), level);
  const opened = open(game, { character: id, origin: 'cli', attempt: 1, commit }, stamp);
  return acts.reduce((character, act) => perform(character, act, stamp), opened);
}
