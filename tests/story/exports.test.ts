import { expect, it } from 'vitest';
import { markdownOf } from '@/server/exports/markdown';
import { copyOf, played } from '../exports/support/copies';

it('an export tells the story under the character’s name and pronouns', () => {
  const markdown = markdownOf(copyOf(played('novarion'), { name: 'Ada Okoro', pronouns: 'she/her' }));
  expect(markdown).toMatch(/Early years.* Ada Okoro began life .*\. She /);
  expect(markdown).toMatch(/At 18, Ada /);
});
