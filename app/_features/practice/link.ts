import { TRPCClientError, type TRPCLink } from '@trpc/client';
import { observable } from '@trpc/server/observable';
import { TRPC_ERROR_CODES_BY_KEY } from '@trpc/server/rpc';
import { Refusal } from '@/lib/refusal';
import type { AppRouter } from '@/server/features';
import type { Procedures } from './procedures';

function answer(procedures: Procedures, path: string, input: unknown): unknown {
  const [, procedure] = Object.entries(procedures).find(([name]) => path === `character.${name}`) ?? [];
  if (!procedure) throw new Refusal('A practice character cannot do that. Start one in a campaign.');
  // Round-trip through JSON as a real reply would, which drops the functions in a prompt.
  return JSON.parse(JSON.stringify(procedure(input as never)));
}

/** A tRPC link that answers calls in the browser. Nothing reaches the server. */
export const localLink =
  (procedures: Procedures): TRPCLink<AppRouter> =>
  () =>
  ({ op: { path, input } }) =>
    observable((observer) => {
      try {
        observer.next({ result: { data: answer(procedures, path, input) } });
        observer.complete();
      } catch (error) {
        const { message } = error as Error;
        const data = { code: 'BAD_REQUEST', httpStatus: 400 };
        observer.error(
          TRPCClientError.from({ error: { message, code: TRPC_ERROR_CODES_BY_KEY.BAD_REQUEST, data } }),
        );
      }
    });
