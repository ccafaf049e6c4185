import { appRouter } from '@/server/features';
import { Socket } from '../../api/support/socket';

/** The procedures over a socket, in the form of a server-side caller. A call opens another if the last has closed. */
export function apiOverSocket({ origin }, cookie, around = (call) => call()) {
  let socket;
  function send(type, path, input) {
    if (!socket || socket.ws.readyState > socket.ws.OPEN) socket = new Socket(origin, { cookie });
    return socket.call(type, path, input);
  }
  const api = {};
  for (const [path, { _def }] of Object.entries(appRouter._def.procedures)) {
    const [router, name] = path.split('.');
    (api[router] ??= {})[name] = (input) => around(() => send(_def.type, path, input));
  }
  return api;
}
