import { expect, it } from 'vitest';
import { replayOf } from '@/lib/engine/character/character';
import { played } from '../exports/support/copies';

it('a HardNova life has one first job, however many follow it', () => {
  const jobs = Array.from({ length: 30 }, (_, seed) =>
    replayOf(played('hardnova', `${seed}`))
      .life.story.flatMap(({ sentences }) => sentences)
      .filter((sentence) => /^(The first job|Later, worked|A spell)/.test(sentence)),
  );
  expect(jobs.some(({ length }) => length > 3)).toBe(true);
  expect(jobs.flatMap((told) => told.slice(1)).filter((sentence) => sentence.includes('first job'))).toEqual(
    [],
  );
});
