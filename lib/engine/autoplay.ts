import { bytesToHex } from '@noble/hashes/utils.js';
import seedrandom from 'seedrandom';
import { commitmentTo, KEY_BYTES, NONCE_BYTES } from '@/lib/dice/roll';
import type { Stamp } from '@/lib/ledger/entries';
import { autoAnswer } from './prompts';
import { replay } from './replay';
import type { Character } from './review/character';
import { open, perform } from './review/perform';
import type { Game } from './system';

/** Plays a whole character through a real ledger. The seed stands in for the server, the browser and the player. */
export function autoplay(game: Game, seed: string, stamp: Stamp): Character {
  const secrets = seedrandom(`secrets:${seed}`);
  const choices = seedrandom(`choices:${seed}`);
  const hex = (length: number): string => bytesToHex(Uint8Array.from({ length }, () => secrets.int32()));

  let key = hex(KEY_BYTES);
  let character = open(
    game,
    { character: hex(16), origin: 'cli', attempt: 1, commit: commitmentTo(key) },
    stamp,
  );
  for (let prompt; (prompt = replay(character.standing).prompt);) {
    const { step } = prompt;
    if (prompt.kind === 'roll') {
      const nextKey = hex(KEY_BYTES);
      const commit = commitmentTo(nextKey);
      character = perform(character, { kind: 'roll', step, key, nonce: hex(NONCE_BYTES), commit }, stamp);
      key = nextKey;
    } else {
      character = perform(character, { kind: 'answer', step, value: autoAnswer(prompt, choices) }, stamp);
    }
  }
  return character;
}
