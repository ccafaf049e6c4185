import { describe, expect, it } from 'vitest';
import { bodyOf, canonical, hashOf, link } from '@/lib/ledger/chain';
import { entrySchema } from '@/lib/ledger/entries';
import { opened, PLAYER, rollBody } from '../engine/support/ledger';
import vectors from '../fixtures/dice-vectors.json';

describe('the hash chain', () => {
  const { hash, ...unhashed } = vectors.entry;
  const body = { kind: 'answer', step: 'abilities', value: unhashed.value };

  it('gives the hash of the vector', () => expect(hashOf(unhashed)).toBe(hash));

  it('links the vector from its body', () => {
    const last = { seq: 0, hash: unhashed.prev };
    expect(link(last, body, { at: unhashed.at, by: 'm1' })).toEqual(vectors.entry);
    expect(bodyOf(vectors.entry)).toEqual(body);
  });

  it('starts at 0, after 64 zeros', () => {
    expect(link(undefined, body, PLAYER)).toMatchObject({ seq: 0, prev: '0'.repeat(64) });
  });

  it('writes RFC 8785: keys by UTF-16 unit, shortest numbers, few escapes', () => {
    const value = { b: [1e21, 4.5, -0], a: { é: '’\n', z: null }, 10: true, 9: false };
    expect(canonical(value)).toBe('{"10":true,"9":false,"a":{"z":null,"é":"’\\n"},"b":[1e+21,4.5,0]}');
  });
});

describe('the shape of an entry', () => {
  const [opening, roll] = opened(rollBody(0, 'luck'));

  it('is read without change', () => {
    for (const entry of [opening, roll, vectors.entry]) expect(entrySchema.parse(entry)).toEqual(entry);
  });

  it.each([
    ['free text', { ...roll, reason: 'Cocked die' }],
    ['a name for a member id', { ...roll, by: 'Ann Lee' }],
    ['a time that is not ISO 8601', { ...roll, at: '1 January 2026' }],
    ['upper-case hex', { ...roll, key: 'AB'.repeat(32) }],
    ['a short nonce', { ...roll, nonce: 'ab'.repeat(15) }],
    ['a step with a space', { ...roll, step: 'term 2' }],
    ['101 dice', { ...roll, dice: Array(101).fill(6) }],
    ['1,001 sides', { ...roll, dice: [1001] }],
    ['an unknown origin', { ...opening, origin: 'import' }],
    ['attempt 0', { ...opening, attempt: 0 }],
  ])('has no room for %s', (_, entry) => expect(entrySchema.safeParse(entry).success).toBe(false));
});
