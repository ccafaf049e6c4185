import { describe, expect, it } from 'vitest';
import { Stale } from '@/lib/refusal';
import { novaChild, novaLife, toyLife, toyYouth } from './support/lives';

const statusOf = (table) => table.character.status;

describe('a submission', () => {
  it('needs a complete life', () => {
    expect(() => toyYouth().submit()).toThrow(
      'Only a complete character can be submitted; this one is at job.',
    );
  });

  it('is made once', () => {
    const table = novaLife();
    expect(statusOf(table)).toBe('draft');
    expect(statusOf(table.submit())).toBe('submitted');
    expect(() => table.submit()).toThrow(Stale);
  });

  it('is returned with the sheet intact, and can be made again', () => {
    const table = novaLife().submit().verdict('return');
    expect(statusOf(table)).toBe('draft');
    expect(table.values).toEqual(novaLife().values);
    expect(statusOf(table.submit().verdict('approve'))).toBe('approved');
  });

  it('goes back to the player when a roll is rejected', () => {
    const table = toyLife().submit().reject('fate');
    expect([statusOf(table), table.step]).toEqual(['draft', 'fate']);
  });

  it('stays with the GM when a roll is approved', () => {
    expect(statusOf(toyLife().submit().approveRoll('fate'))).toBe('submitted');
  });
});

describe.each(['approve', 'return'])('%s', (kind) => {
  it('needs a submission that is still waiting', () => {
    expect(() => toyLife().act({ kind, target: 11 })).toThrow(Stale);
    expect(() => toyLife().submit().verdict('return').verdict(kind)).toThrow(Stale);
  });

  it('is for the version that the GM saw', () => {
    const table = toyLife().submit().reject('fate').roll(6).submit();
    expect(() => table.act({ kind, target: 12 })).toThrow('submitted again since you saw it');
  });
});

describe('a verdict on a roll', () => {
  it.each(['approve-roll', 'reject-roll'])('%s needs a roll, and is given once', (kind) => {
    for (const target of [1, 99]) expect(() => toyYouth().act({ kind, target })).toThrow('is not a roll');
    expect(() => toyYouth().act({ kind, target: 2 }).act({ kind, target: 2 })).toThrow(Stale);
  });

  it('can go from approved to rejected, and not back', () => {
    const table = toyYouth().approveRoll('stat/1').reject('stat/1');
    expect(table.step).toBe('stat/1');
    expect(() => table.approveRoll('stat/1')).toThrow('already been rejected');
  });
});

describe('abandoning', () => {
  it('ends a draft or a submission', () => {
    for (const table of [novaChild(), novaLife().submit()]) {
      expect(statusOf(table.act({ kind: 'abandon' }))).toBe('abandoned');
    }
  });

  it('stops a half-made life', () => {
    expect(() => novaChild().act({ kind: 'abandon' }).roll(1)).toThrow('has been abandoned');
  });
});

describe.each([
  ['approved', { kind: 'approve', target: 12 }],
  ['abandoned', { kind: 'abandon' }],
])('a character that is %s', (status, ending) => {
  it.each([
    { kind: 'answer', step: 'farewell', value: 'stay' },
    { kind: 'undo', target: 11 },
    { kind: 'approve-roll', target: 10 },
    { kind: 'reject-roll', target: 10 },
    { kind: 'submit' },
    { kind: 'approve', target: 12 },
    { kind: 'return', target: 12 },
    { kind: 'abandon' },
  ])('takes no $kind', (act) => {
    const table = toyLife().submit().act(ending);
    expect(() => table.act(act)).toThrow(`This character has been ${status}`);
  });
});
