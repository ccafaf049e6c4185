import { afterEach, expect, it, vi } from 'vitest';
import { inTimeSlice } from '@/server/pauses';

afterEach(() => vi.restoreAllMocks());

it('rests all long work for as long as a piece that could not be split took', async () => {
  await inTimeSlice(() => undefined);
  await new Promise(setImmediate);
  let now = performance.now();
  vi.spyOn(performance, 'now').mockImplementation(() => now);
  await inTimeSlice(() => (now += 250));
  const next = vi.fn();
  const done = inTimeSlice(next);
  now += 249;
  for (let turn = 0; turn < 10; turn++) await new Promise(setImmediate);
  expect(next).not.toHaveBeenCalled();
  now += 2;
  await done;
  expect(next).toHaveBeenCalledOnce();
});
