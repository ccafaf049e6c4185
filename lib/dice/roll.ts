import { hmac } from '@noble/hashes/hmac.js';
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, hexToBytes, utf8ToBytes } from '@noble/hashes/utils.js';
// The package's index would bring six other generators to the browser.
import seedrandom from 'seedrandom/seedrandom.js';
import { LIMITS } from '@/lib/limits';
import { Refusal } from '@/lib/refusal';
import { counted } from '@/lib/words';

export const KEY_BYTES = 32;
export const NONCE_BYTES = 16;

const RANGE = 2 ** 32;

export const commitmentTo = (key: string): string => bytesToHex(sha256(hexToBytes(key)));

export const seedFor = (key: string, nonce: string, step: string): string =>
  bytesToHex(hmac(sha256, hexToBytes(key), utf8ToBytes(`${nonce}:${step}`)));

/** Draws from the top of the range are thrown away, or the low faces would come up more often. */
export function drawFace(stream: { int32(): number }, sides: number): number {
  let draw: number;
  do draw = stream.int32() >>> 0;
  while (draw >= RANGE - (RANGE % sides));
  return (draw % sides) + 1;
}

/** The faces that a key and a nonce give for a step. See docs/dice.md. */
export function rollFaces(key: string, nonce: string, step: string, dice: readonly number[]): number[] {
  if (dice.length > LIMITS.dice || dice.some((sides) => sides > LIMITS.sides)) {
    throw new Refusal(`A roll has at most ${LIMITS.dice} dice of up to ${counted(LIMITS.sides, 'side')}.`);
  }
  if (dice.length === 0 || dice.some((sides) => !Number.isInteger(sides) || sides < 1)) {
    throw new Refusal('A roll needs at least one die, and a die has a whole number of sides, 1 or more.');
  }
  const stream = seedrandom(seedFor(key, nonce, step));
  return dice.map((sides) => drawFace(stream, sides));
}
