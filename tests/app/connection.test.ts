import { createTRPCUntypedClient } from '@trpc/client';
import { afterEach, expect, it, vi } from 'vitest';
import { connection } from '@/app/_features/client/connection';
import { isUnanswered } from '@/app/_features/client/errors';

afterEach(() => vi.useRealTimers());

it('counts a request as lost after a minute with no reply', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  vi.spyOn(globalThis, 'fetch').mockImplementation(
    (_, { signal }) => new Promise((_, fail) => signal?.addEventListener('abort', () => fail(signal.reason))),
  );
  const failures = [];
  const client = createTRPCUntypedClient({ links: [connection.link] });
  client.query('campaign.list').catch((error) => failures.push(error));

  await vi.advanceTimersByTimeAsync(59_000);
  expect(failures).toEqual([]);
  await vi.advanceTimersByTimeAsync(2_000);
  expect(failures.map(isUnanswered)).toEqual([true]);
});
