import { getTRPCErrorShape } from '@trpc/server';
import { expect } from 'vitest';

/** The error of a call that must fail. */
export const errorOf = (call) =>
  call.then(
    () => expect.fail('The call was not refused'),
    (error) => error,
  );

/** Makes a call, checks that the database is as it was, and returns the result. */
export async function changingNothing(server, call) {
  const before = await server.contents();
  const result = await call();
  expect(await server.contents()).toEqual(before);
  return result;
}

/** The sentence that bad input gets. It must change nothing. */
export async function refusalOf(server, call) {
  const { code, message } = await changingNothing(server, () => errorOf(call()));
  expect(code, message).toBe('BAD_REQUEST');
  return message;
}

/** The sentence that a command gets for coming too late. It must change nothing. */
export const stalenessOf = async (server, call) => (await changingNothing(server, call)).stale;

/** An error as it goes to the browser. */
export const errorShape = (server, error) =>
  getTRPCErrorShape({ config: server.router._def._config, error, type: 'unknown' });

export async function expectNoSecrets(server, response) {
  const text = JSON.stringify(response ?? null);
  expect((await server.secrets()).filter((secret) => text.includes(secret))).toEqual([]);
}
