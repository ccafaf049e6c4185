import { expect, test } from 'vitest';
import { check } from '@/tests/engine/support/forge';
import { Table } from '@/tests/engine/support/table';
import approved from '@/tests/fixtures/characters/novarion-1-approved.json';
import halfMade from '@/tests/fixtures/characters/novarion-1-half-made.json';
import { playOn } from './ledger';

// These files stand for characters that people hold. If one fails, mend the code: never record it again.

test('an approved character of revision 1 verifies', () => {
  expect(check(approved)).toMatchObject({ result: 'verified', character: { status: 'approved' } });
});

test('a half-made character of revision 1 goes on from its rejected roll, with its later terms kept', () => {
  const report = check(halfMade);
  expect(report).toMatchObject({ result: 'verified', character: { status: 'draft' } });

  const table = new Table(undefined, report.character);
  expect(table.step).toBe('term/1/learning');
  playOn(table, { 'term/1/learning': 8 }, 'term/3/next');
  expect(table.values).toMatchObject({
    'skill.fix': 0,
    careers: ['army', 'army', 'army'],
    commission: 'army',
  });

  const { file } = playOn(table, {}).submit();
  expect(file.rules).toEqual(halfMade.rules);
  expect(check(file)).toMatchObject({ result: 'verified', character: { status: 'submitted' } });
});
