import { describe, expect, it } from 'vitest';
import { commitmentTo } from '@/lib/dice/roll';
import { auditLedger, auditNewEntries } from '@/lib/ledger/audit';
import { bodyOf, link } from '@/lib/ledger/chain';
import { chain, keyOf, nonceOf, opened, PLAYER, rollBody } from '../engine/support/ledger';

const answer = (value) => ({ kind: 'answer', step: 'path', value });
const fault = (seq, words) => ({ seq, problem: expect.stringContaining(words) });

const honest = opened(answer('calm'), rollBody(0, 'a'), rollBody(1, 'b'), rollBody(1, 'c'), rollBody(2, 'd'));

it('passes single rolls, and a batch', () => expect(auditLedger(honest)).toBeUndefined());

describe('the chain', () => {
  it('shows an edited entry', () => {
    expect(auditLedger(honest.with(1, { ...honest[1], value: 'wild' }))).toEqual(fault(1, 'hash'));
  });

  it('shows an edited entry that was hashed again, at the next link', () => {
    const edited = honest.with(1, link(honest[0], answer('wild'), PLAYER));
    expect(auditLedger(edited)).toEqual(fault(2, 'does not link'));
  });

  it('shows a missing entry', () => {
    expect(auditLedger(honest.toSpliced(1, 1))).toEqual(fault(1, 'out of sequence'));
  });

  it('opens once, at its start', () => {
    expect(auditLedger(chain([answer('calm')]))).toEqual(fault(0, '`open`'));
    expect(auditLedger(opened(bodyOf(honest[0])))).toEqual(fault(1, '`open`'));
  });
});

describe('a roll', () => {
  it('needs the key of the latest commitment', () => {
    expect(auditLedger(opened(rollBody(1, 'a')))).toEqual(fault(1, 'committed to'));
    expect(auditLedger(opened(rollBody(0, 'a'), rollBody(2, 'b')))).toEqual(fault(2, 'committed to'));
  });

  it('needs the faces that its key and nonce give', () => {
    const [face] = rollBody(0, 'a').faces;
    for (const faces of [[(face % 6) + 1], [face, face], []]) {
      expect(auditLedger(opened(rollBody(0, 'a', { faces })))).toEqual(fault(1, 'faces'));
    }
  });

  it.each([
    ['its own key', 1],
    ['an earlier key', 0],
  ])('cannot commit to %s', (_, n) => {
    const ledger = opened(rollBody(0, 'a'), rollBody(1, 'b', { commit: commitmentTo(keyOf(n)) }));
    expect(auditLedger(ledger)).toEqual(fault(2, 'used before'));
  });
});

describe('a batch', () => {
  it.each([
    ['nonce', { nonce: nonceOf(9) }],
    ['commitment', { commit: commitmentTo(keyOf(9)) }],
  ])('has one %s', (_, changes) => {
    const ledger = opened(rollBody(0, 'a'), rollBody(0, 'b', changes));
    expect(auditLedger(ledger)).toEqual(fault(2, 'shares a key'));
  });

  it('has every face checked', () => {
    const ledger = opened(rollBody(0, 'a'), rollBody(0, 'b', { faces: [7] }));
    expect(auditLedger(ledger)).toEqual(fault(2, 'faces'));
  });

  it('is consecutive', () => {
    const ledger = opened(rollBody(0, 'a'), answer('calm'), rollBody(0, 'b'));
    expect(auditLedger(ledger)).toEqual(fault(3, 'committed to'));
  });
});

describe('checking only what is new', () => {
  const copy = () => structuredClone(honest);

  it('does not hash again an entry that it has found sound', () => {
    const entries = copy();
    expect(auditNewEntries(entries.slice(0, 4))).toBeUndefined();
    Object.defineProperty(entries[1], 'value', { get: () => expect.fail('It was read again') });
    expect(auditNewEntries(entries)).toBeUndefined();
  });

  it.each([2, 5])('finds entry %i forged, whether it is old or new, each time that it looks', (seq) => {
    const entries = copy();
    auditNewEntries(entries.slice(0, 4));
    const forged = entries.with(seq, { ...entries[seq], faces: [99] });
    expect([forged, forged].map(auditNewEntries)).toEqual(Array(2).fill(fault(seq, 'hash')));
    expect(auditNewEntries(entries)).toBeUndefined();
  });

  it('holds a new roll to the commitments of the old entries', () => {
    const entries = opened(rollBody(0, 'a'), { ...rollBody(1, 'b'), commit: commitmentTo(keyOf(0)) });
    expect(auditNewEntries(entries.slice(0, 2))).toBeUndefined();
    expect(auditNewEntries(entries)).toEqual(fault(2, 'used before'));
  });
});
