import { describe, expect, it } from 'vitest';
import approved from '../fixtures/characters/hardnova-1-approved.json';
import halfMade from '../fixtures/characters/hardnova-1-half-made.json';
import { check } from './support/forge';
import { finish } from './support/random-play';
import { Table } from './support/table';

// These files stand for characters that people hold. If one fails, mend the code: never record it again.

describe('an approved character of HardNova revision 1', () => {
  it('verifies', () => {
    expect(check(approved)).toMatchObject({ result: 'verified', character: { status: 'approved' } });
  });

  it('has been through every kind of review', () => {
    const kinds = ['undo', 'approve-roll', 'reject-roll', 'void', 'submit', 'return', 'approve'];
    expect(approved.ledger.map(({ kind }) => kind)).toEqual(expect.arrayContaining(kinds));
  });
});

describe('a half-made character of HardNova revision 1', () => {
  it('verifies', () => {
    expect(check(halfMade)).toMatchObject({ result: 'verified', character: { status: 'draft' } });
  });

  it('can be continued from its rejected roll to the end, with its later rolls kept', () => {
    const table = new Table(undefined, check(halfMade).character);
    expect(table.step).toBe('higher-education/1');
    // A 4 on the Soldier column is Melee. Composure, Tracking and Computers come from the kept rolls.
    expect(table.roll(4).values).toMatchObject({
      'skill.melee': 1,
      'skill.composure': 1,
      'skill.tracking': 1,
      'skill.computers': 1,
    });
    const { file } = finish(table).submit();
    expect(file.rules).toEqual(halfMade.rules);
    expect(check(file)).toMatchObject({ result: 'verified', character: { status: 'submitted' } });
  });
});
