import { createHmac } from 'node:crypto';
import { describe, expect, it } from 'vitest';
import { commitmentTo, rollFaces, seedFor } from '@/lib/dice/roll';
import vectors from '../fixtures/dice-vectors.json';

/** docs/dice.md, written out with neither of the libraries that the product uses. */
function facesByTheDocs(key, nonce, step, dice) {
  const seed = createHmac('sha256', Buffer.from(key, 'hex')).update(`${nonce}:${step}`).digest('hex');
  const box = Array.from({ length: 256 }, (_, index) => index);
  const swap = (a, b) => ([box[a], box[b]] = [box[b], box[a]]);
  for (let i = 0, j = 0; i < 256; i++) swap(i, (j = (j + box[i] + seed.charCodeAt(i % 64)) % 256));
  let [i, j] = [0, 0];
  const byte = () => {
    i = (i + 1) % 256;
    swap(i, (j = (j + box[i]) % 256));
    return box[(box[i] + box[j]) % 256];
  };
  for (let dropped = 0; dropped < 256; dropped++) byte();
  return dice.map((sides) => {
    for (;;) {
      const draw = Buffer.from([byte(), byte(), byte(), byte()]).readUInt32BE();
      if (draw < 2 ** 32 - (2 ** 32 % sides)) return (draw % sides) + 1;
    }
  });
}

describe.each(vectors.rolls)('the vector for $step', (vector) => {
  const { key, nonce, step, dice } = vector;

  it('gives its commitment', () => expect(commitmentTo(key)).toBe(vector.commitmentToThisKey));

  it('gives its seed', () => expect(seedFor(key, nonce, step)).toBe(vector.seed));

  it('gives its faces', () => expect(rollFaces(key, nonce, step, dice)).toEqual(vector.faces));

  it('agrees with plain RC4 over a hundred dice', () => {
    const many = Array.from({ length: 100 }, (_, index) => 1000 - index * 10);
    expect(rollFaces(key, nonce, step, many)).toEqual(facesByTheDocs(key, nonce, step, many));
  });
});
