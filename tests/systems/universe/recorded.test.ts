import { expect, test } from 'vitest';
import { check } from '@/tests/engine/support/forge';
import { finish } from '@/tests/engine/support/random-play';
import { Table } from '@/tests/engine/support/table';
import approved from '@/tests/fixtures/characters/universe-1-approved.json';
import halfMade from '@/tests/fixtures/characters/universe-1-half-made.json';

// These files stand for characters that people hold. If one fails, mend the code: never record it again.

test('an approved character of revision 1, who used all six house rules, verifies', () => {
  const report = check(approved);
  expect(report).toMatchObject({ result: 'verified', character: { status: 'approved' } });
  const { credits } = new Table(undefined, report.character).now.life;
  expect(new Set(credits.map(({ houseRule }) => houseRule)).size).toBe(6);
});

test('a half-made character of revision 1 goes on from its rejected roll, with the rest kept', () => {
  const report = check(halfMade);
  expect(report).toMatchObject({ result: 'verified', character: { status: 'draft' } });
  const table = new Table(undefined, report.character);
  expect(table.step).toBe('standing');
  // 8 + 4 + 1 − 3 is a skilled tech family, and the kept wealth die shows 6.
  expect(table.roll(8).values).toMatchObject({
    standing: 'skilled-tech',
    wealth: 6000,
    fields: ['body', 'body', 'military', 'military'],
  });
  expect(table.step).toBe('profession');
  expect(check(finish(table).submit().file)).toMatchObject({
    result: 'verified',
    character: { status: 'submitted' },
  });
});
