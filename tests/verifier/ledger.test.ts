import { describe, expect, it } from 'vitest';
import { check, continued, edited, failure, forged } from '../engine/support/forge';
import { rollBody } from '../engine/support/ledger';
import { novaLife, toyLife } from '../engine/support/lives';

// 1 home, 2 to 4 stats (key 0), 5 job, 6 trial (key 1), 7 prize, 8 medal, 9 points, 10 fate (key 3), 11 farewell.
const { file } = toyLife();

it('passes a chain that is hashed again with no edit, so the forgeries here fail for their edits', () => {
  expect(check(forged(file, (bodies) => bodies)).result).toBe('verified');
});

describe('an edit that leaves the hashes', () => {
  it.each([
    ['a face', 6, { faces: [6] }],
    ['an answer', 5, { value: 'clerk' }],
    ['a time', 3, { at: '2027-01-01T00:00:00.000Z' }],
    ['an author', 11, { by: 'gm' }],
    ['the attempt', 0, { attempt: 2 }],
  ])('fails at %s', (_, seq, changes) => {
    const ledger = file.ledger.with(seq, { ...file.ledger[seq], ...changes });
    expect(check({ ...file, ledger })).toEqual(failure(seq, 'hash'));
  });

  it('fails where an entry is missing', () => {
    expect(check({ ...file, ledger: file.ledger.toSpliced(6, 1) })).toEqual(failure(6, 'out of sequence'));
  });

  it('fails on its values when the end is cut off', () => {
    expect(check({ ...file, ledger: file.ledger.slice(0, -1) })).toEqual(failure(undefined, '"farewell"'));
  });
});

describe('a forgery with the whole chain hashed again', () => {
  it.each([
    ['a better face', 6, { faces: [6] }, 'faces'],
    ['another key', 6, rollBody(9, 'trial'), 'committed to'],
    ['better dice', 6, rollBody(1, 'trial', { dice: [20] }), 'roll for trial'],
    ['an unknown option', 5, { value: 'king' }, 'not one of the options'],
    ['too many points', 9, { value: { wit: 3, grit: 1 } }, 'That takes 4 points'],
    ['an allocation with a zero', 9, { value: { wit: 3, grit: 0 } }, 'answer for points'],
    ['an unknown kind', 7, { kind: 'blessing' }, 'unknown kind'],
    ['free text', 7, { note: 'Well earned' }, 'note'],
  ])('fails at %s', (_, seq, changes, words) => {
    expect(check(edited(file, seq, changes))).toEqual(failure(seq, words));
  });

  it.each([
    ['a second roll of a step', 7, rollBody(2, 'trial'), 'Only the current step'],
    ['a roll out of turn', 5, rollBody(1, 'trial'), 'Only the current step'],
    ['an answer in place of a roll', 6, { kind: 'answer', step: 'trial', value: '6' }, 'only the server'],
    ['an undo across a roll', 7, { kind: 'undo', target: 5 }, 'past a roll'],
    ['an undo of a roll', 7, { kind: 'undo', target: 6 }, 'Only a choice'],
    ['a void that nothing calls for', 7, { kind: 'void', target: 5, cause: 'illegal' }, 'Nothing before it'],
    ['an early submission', 7, { kind: 'submit' }, 'Only a complete character'],
    ['an approval with no submission', 12, { kind: 'approve', target: 11 }, 'not waiting for a verdict'],
    ['a batch split over two keys', 3, rollBody(1, 'stat/2'), 'roll for stat/2'],
    ['a batch split by a verdict', 3, { kind: 'approve-roll', target: 2 }, 'roll for stat/2'],
  ])('fails at %s', (_, seq, body, words) => {
    expect(check(continued(file, seq, body))).toEqual(failure(seq, words));
  });

  it('fails at a batch cut short', () => {
    expect(check(continued(file, 4))).toEqual(failure(4, 'ends before the entry'));
  });

  it('fails at a batch extended to the next roll, whose faces could be foreseen', () => {
    const nova = novaLife().file;
    const { nonce } = nova.ledger[4];
    const extended = continued(nova, 5, rollBody(0, 'early-education/1', { nonce }));
    expect(check(extended)).toEqual(failure(5, 'not committed to'));
  });

  it('fails at a rejection after approval', () => {
    const approved = toyLife().submit().verdict('approve').file;
    const reopened = continued(approved, 14, { kind: 'reject-roll', target: 10 });
    expect(check(reopened)).toEqual(failure(14, 'has been approved'));
  });

  it('names the earlier of two bad entries, whichever check finds it', () => {
    const [illegal, loaded] = [{ value: 'king' }, { faces: [7] }];
    expect(check(edited(edited(file, 5, illegal), 6, loaded)).seq).toBe(5);
    expect(check(edited(edited(file, 7, illegal), 6, loaded)).seq).toBe(6);
    expect(check(edited(edited(file, 7, { kind: 'blessing' }), 6, loaded)).seq).toBe(6);
  });
});

describe('a forgery after a rejection', () => {
  // 12 rejects the trial, 13 rolls it (key 4), 14 voids the prize, 15 voids the points, 16 answers them.
  const kept = toyLife().reject('trial').roll(1).answer('points', { wit: 2 }).file;

  it.each([
    ['the rejection', 12, 'Only the current step'],
    ['the void of an answer passed by', 14, '(void)'],
    ['the void of an illegal answer', 15, '(void)'],
  ])('fails without %s', (_, seq, words) => {
    expect(check(forged(kept, (bodies) => bodies.toSpliced(seq, 1)))).toEqual(failure(seq, words));
  });

  it.each([{ target: 11 }, { cause: 'illegal' }])('fails at a void with %j', (changes) => {
    expect(check(edited(kept, 14, changes))).toEqual(failure(14, '(void)'));
  });

  it('fails at a void of an answer that still stands', () => {
    const extra = { kind: 'void', target: 11, cause: 'passed' };
    expect(check(continued(kept, 16, extra))).toEqual(failure(16, 'Nothing before it'));
  });

  it('fails at a fresh roll in place of a kept one', () => {
    expect(check(continued(kept, 17, rollBody(5, 'fate')))).toEqual(failure(17, 'Only the current step'));
  });

  it('fails at an undo across a kept roll', () => {
    expect(check(continued(kept, 17, { kind: 'undo', target: 16 }))).toEqual(failure(17, 'past a roll'));
  });

  it('fails at the rest of a batch rolled again with its rejected roll', () => {
    const rejection = { kind: 'reject-roll', target: 3 };
    const greedy = continued(file, 5, rejection, rollBody(1, 'stat/2'), rollBody(1, 'stat/3'));
    expect(check(greedy)).toEqual(failure(7, 'Only the current step'));
  });
});
