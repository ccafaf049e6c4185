import { expect, it } from 'vitest';
import { footnoteOf } from '@/lib/views/caveats';

const tables = (source, ...titles) => titles.map((title) => ({ title, source }));

it.each([
  [[], ''],
  [tables('published', 'Pay'), ''],
  [tables('stand-in', 'Pay', 'Pay'), 'Not from the book: Pay (stand-in).'],
  [tables('stand-in', 'Pay', 'Ranks'), 'Not from the book: Pay and Ranks (stand-in).'],
  [
    [...tables('reconstructed', 'Gear'), ...tables('house', 'Gifts'), ...tables('stand-in', 'A', 'B', 'C')],
    'Not from the book: 3 stand-in tables; Gifts (house); Gear (reconstructed).',
  ],
])('the footnote on %j is %j', (caveats, footnote) => {
  expect(footnoteOf(caveats)).toBe(footnote);
});
