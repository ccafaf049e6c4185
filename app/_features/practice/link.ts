import { TRPCClientError, type TRPCLink } from '@trpc/client';
import { observable } from '@trpc/server/observable';
import { TRPC_ERROR_CODES_BY_KEY } from '@trpc/server/rpc';
import { Refusal } from '@/lib/refusal';
import type { AppRouter } from '@/server/features';
import type { Procedures } from './procedures';

export async function answer(procedures: Procedures, path: string, input: unknown): Promise<unknown> {
  const [, procedure] = Object.entries(procedures).find(([name]) => path === `character.${name}`) ?? [];
  if (!procedure) throw new Refusal('A practice character cannot do that. Start one in a campaign.');
  // Round-trip through JSON as a real reply would, which drops the functions in a prompt.
  return JSON.parse(JSON.stringify(await procedure(input as never)));
}

function clientError({ message }: Error): TRPCClientError<AppRouter> {
  const data = { code: 'BAD_REQUEST', httpStatus: 400 };
  return TRPCClientError.from({ error: { message, code: TRPC_ERROR_CODES_BY_KEY.BAD_REQUEST, data } });
}

/** Answers calls from within the browser, one at a time, so that no two commands start from the same state. */
export function localLink(call: (path: string, input: unknown) => Promise<unknown>): TRPCLink<AppRouter> {
  let previous = Promise.resolve();
  return () =>
    ({ op: { path, input } }) =>
      observable((observer) => {
        previous = previous.then(async () => {
          try {
            observer.next({ result: { data: await call(path, input) } });
            observer.complete();
          } catch (error) {
            observer.error(clientError(error as Error));
          }
        });
      });
}
