import { describe, expect, it } from 'vitest';
import { commitmentTo } from '@/lib/dice/roll';
import { chooseNonce, isOlderCopy, observe, WARNINGS, withNonce } from '@/lib/ledger/checkpoint';
import { keyOf, nonceOf, opened, rollBody } from '../engine/support/ledger';

const [FIRST, SECOND] = [0, 1].map((n) => commitmentTo(keyOf(n)));
const [OURS, FRESH] = [nonceOf(77), nonceOf(88)];
const answer = (value) => ({ kind: 'answer', step: 'path', value });
const headOf = (entries) => ({
  seq: entries.length - 1,
  hash: entries.at(-1).hash,
  commitment: entries.findLast(({ commit }) => commit).commit,
});

const before = opened(answer('calm'));
const rolled = opened(answer('calm'), rollBody(0, 'luck', { nonce: OURS }));
const waiting = withNonce(observe({}, before), FIRST, OURS);

describe('the nonce', () => {
  it('is noted with the commitment that it goes under', () => {
    expect(waiting).toEqual({ head: headOf(before), pending: { commitment: FIRST, nonce: OURS } });
  });

  it('is sent again after a failure and a reload', () => {
    const reloaded = observe(JSON.parse(JSON.stringify(waiting)), before);
    expect(withNonce(reloaded, FIRST, FRESH)).toEqual(waiting);
  });

  it('outlasts entries that reveal no key', () => {
    const later = opened(answer('calm'), { kind: 'undo', target: 1 });
    expect(observe(waiting, later)).toEqual({ head: headOf(later), pending: waiting.pending });
  });

  it('is forgotten once its key is revealed, and the next roll gets a new one', () => {
    const settled = observe(waiting, rolled);
    expect(settled).toEqual({ head: headOf(rolled) });
    expect(withNonce(settled, SECOND, FRESH)).toEqual({
      ...settled,
      pending: { commitment: SECOND, nonce: FRESH },
    });
  });

  it('is never used under another commitment, and its loss is a warning', () => {
    expect(withNonce(waiting, SECOND, FRESH)).toMatchObject({
      pending: { commitment: SECOND, nonce: FRESH },
      warning: WARNINGS.replaced,
    });
  });

  it('must be the one in the roll', () => {
    const other = opened(answer('calm'), rollBody(0, 'luck', { nonce: FRESH }));
    expect(observe(waiting, other)).toEqual({ head: headOf(other), warning: WARNINGS.foreignNonce });
  });

  it('is let go in silence if its roll may lie before the part of the ledger that is shown', () => {
    const later = opened(answer('calm'), ...[0, 1, 2].map((n) => rollBody(n, `luck/${n}`)));
    expect(observe(waiting, later.slice(3))).toEqual({ head: headOf(later) });
  });

  it('must be met by the key that was committed to', () => {
    const other = opened(answer('calm'), rollBody(5, 'luck', { nonce: OURS }));
    expect(observe(waiting, other)).toEqual({ head: headOf(other), warning: WARNINGS.replaced });
  });
});

describe('a stale tab', () => {
  const seen = observe({}, rolled);
  const tap = (checkpoint) => chooseNonce(checkpoint, before, FIRST, FRESH).checkpoint;

  it('raises no warning when it is told that another tab has rolled', () => {
    expect(observe(tap(seen), rolled).warning).toBeUndefined();
  });

  it('leaves alone the nonce that another tab waits on', () => {
    const { pending, warning } = tap(withNonce(seen, SECOND, nonceOf(99)));
    expect([pending, warning]).toEqual([{ commitment: SECOND, nonce: nonceOf(99) }, undefined]);
  });

  it('still waits on its nonce if it has missed only choices', () => {
    const chosen = observe({}, opened(answer('calm'), answer('wild')));
    expect(tap(chosen).pending).toEqual({ commitment: FIRST, nonce: FRESH });
    expect(chooseNonce(waiting, before, FIRST, FRESH).nonce).toBe(OURS);
  });

  it('warns if the server does roll for it with the spent key', () => {
    const cut = opened(rollBody(0, 'luck', { nonce: FRESH }));
    expect(observe(tap(seen), cut).warning).toBe(WARNINGS.rewritten);
  });

  it('is not one whose ledger is the newest, whatever commitment it is shown', () => {
    expect(chooseNonce(waiting, before, SECOND, FRESH).checkpoint.warning).toBe(WARNINGS.replaced);
  });
});

describe('the history', () => {
  const seen = observe({}, rolled);

  it.each([
    ['of the same length', opened(answer('wild'), rollBody(0, 'luck'))],
    ['that has grown', opened(answer('wild'), rollBody(0, 'luck'), answer('calm'))],
  ])('is known to be rewritten in a ledger %s', (_, rewritten) => {
    expect(observe(seen, rewritten).warning).toBe(WARNINGS.rewritten);
  });

  it('is not doubted for an older copy', () => {
    expect(observe(seen, before)).toEqual(seen);
    expect(observe(seen, [])).toEqual(seen);
    const rolling = withNonce(seen, SECOND, FRESH);
    expect(observe(rolling, before)).toEqual(rolling);
  });

  it('is known to be cut short when a new roll lands before the newest entry seen', () => {
    const cut = opened(rollBody(0, 'luck', { nonce: FRESH }));
    expect(observe(withNonce(seen, FIRST, FRESH), cut).warning).toBe(WARNINGS.rewritten);
  });

  it('is known to be cut short when it is asked for again, and still lacks what had been seen', () => {
    expect(observe(seen, before, seen.head.hash)).toEqual({
      head: headOf(before),
      warning: WARNINGS.rewritten,
    });
    expect(observe(seen, before, headOf(before).hash)).toEqual(seen);
  });

  it('is replaced by a shorter ledger only if that has gone another way', () => {
    const long = opened(answer('calm'), rollBody(0, 'luck'), answer('wild'));
    const restored = opened(answer('calm'), { kind: 'rekey', commit: SECOND });
    expect([before, long, restored].map((entries) => isOlderCopy(entries, long))).toEqual([
      true,
      false,
      false,
    ]);
    expect([before, restored].map((entries) => isOlderCopy(entries, long.slice(3)))).toEqual([true, false]);
  });

  it('keeps a warning through later, honest entries', () => {
    expect(observe({ ...waiting, warning: WARNINGS.rewritten }, rolled).warning).toBe(WARNINGS.rewritten);
  });
});
