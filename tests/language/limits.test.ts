import { expect, test } from 'vitest';
import { checkGame } from '@/lib/language/check';
import { HOSTILE } from './hostile';

test.each(Object.entries(HOSTILE))('%s is refused, with its line', (_, [text, blamed, limit]) => {
  const [problem] = checkGame(text).problems;
  expect(problem.message).toContain(limit);
  expect(`${text.split('\n')[problem.line - 1]}\n`).toContain(blamed);
});
