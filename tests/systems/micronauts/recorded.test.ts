import { describe, expect, test } from 'vitest';
import { verify } from '@/lib/verifier';
import { sheetViewOf } from '@/lib/views/sheet';
import { micronauts } from '@/lib/systems/micronauts';
import { finish } from '@/tests/engine/support/random-play';
import { Table } from '@/tests/engine/support/table';
import approved from '@/tests/fixtures/characters/micronauts-1-approved.json';
import halfMade from '@/tests/fixtures/characters/micronauts-1-half-made.json';

// These files stand for characters that people hold. If one fails, mend the code: never record it again.

const check = (file) => verify(file, [micronauts]);

describe('an approved persona of revision 1', () => {
  test('verifies', () => {
    expect(check(approved)).toMatchObject({ result: 'verified', character: { status: 'approved' } });
  });

  test('still finds its texts', () => {
    const { sheet } = sheetViewOf(check(approved).character, { texts: approved.texts, play: {} });
    const { name, ...shown } = approved.texts;
    for (const text of Object.values(shown)) expect(JSON.stringify(sheet)).toContain(text);
  });
});

describe('a half-made persona of revision 1', () => {
  test('verifies', () => {
    expect(check(halfMade)).toMatchObject({ result: 'verified', character: { status: 'draft' } });
  });

  test('can be continued from its rejected deal to the end, with the other deals kept', () => {
    const table = new Table(undefined, check(halfMade).character);
    expect(table.step).toBe('deal/talents');
    // The kept faces are 9 for Attributes, 72 for Identity and 54 for Racial.
    expect(table.roll(1).values).toMatchObject({
      'trait.strength': 'D12 + D8 + d8',
      'trait.duel': 'D8 + D12 + d8',
      'trait.fly': 'D4',
      calling: 'bodyguard',
    });
    const { file } = finish(table).submit();
    expect(check(file)).toMatchObject({ result: 'verified', character: { status: 'submitted' } });
  });
});
