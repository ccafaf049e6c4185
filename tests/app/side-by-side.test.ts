import { expect, it } from 'vitest';
import { groupsOf } from '@/app/_features/sheet/side-by-side';
import { countedLabel } from '@/lib/kit';

const sheet = (...items) => ({ sections: [{ title: 'Gear', layout: 'tags', items }] });

it('gives a thing one row, with how many of it each character has', () => {
  const [{ rows }] = groupsOf([
    sheet(countedLabel('Stim', 3), { label: 'Scar' }, { label: 'Scar' }),
    sheet(countedLabel('Stim', 1)),
  ]);
  expect(rows).toEqual([
    { label: 'Scar', cells: ['×2', undefined] },
    { label: 'Stim', cells: ['×3', '✓'] },
  ]);
});
