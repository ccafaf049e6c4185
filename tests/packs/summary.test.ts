import { expect, test } from 'vitest';
import { summaryOf } from '@/app/_features/pack/arrangement';
import { workbookOf } from '@/lib/packs/inspect';
import { novarion } from '@/lib/systems/novarion';

const workbook = workbookOf(novarion.packSchema, novarion.pack);
const { shape } = workbook.listAt(['careers', 'rows']);
const TWO = [{ type: 'commissioned' }, { type: 'terms', terms: 2 }];

test.each([
  ['all', TWO, 'Mines ice. · Qualifications: Commissioned and 2 terms'],
  ['any', TWO, 'Mines ice. · Qualifications: Commissioned or 2 terms'],
  ['all', [], 'Mines ice.'],
])('a career that needs %s of %j is summed up without a stray choice', (needs, qualifications, summary) => {
  expect(summaryOf(workbook, shape, { name: 'Ice Miner', text: 'Mines ice.', qualifications, needs })).toBe(
    summary,
  );
});
