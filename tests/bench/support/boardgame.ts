import { fork } from 'node:child_process';
import { once } from 'node:events';
// Its usual entry points are folders, which Node cannot import.
import { Client } from 'boardgame.io/dist/cjs/client.js';
import { SocketIO } from 'boardgame.io/dist/cjs/multiplayer.js';
import { game } from './boardgame-server.mjs';

const SERVER = 'tests/bench/support/boardgame-server.mjs';

/** Joins a match of its own. Each call of the result makes a move, and resolves when the server's state is back. */
async function join(server, matchID) {
  const client = Client({
    game,
    multiplayer: SocketIO({ server, socketOpts: { transports: ['websocket'], forceNew: true } }),
    matchID,
    playerID: '0',
    numPlayers: 1,
    debug: false,
  });
  let waiting;
  client.subscribe((state) => state?.G.rolls === waiting?.rolls && waiting?.resolve());
  const until = (rolls) => new Promise((resolve) => (waiting = { rolls, resolve }));
  client.start();
  await until(0);
  return {
    stop: () => client.stop(),
    move() {
      const made = until(client.getState().G.rolls + 1);
      client.moves.roll();
      return made;
    },
  };
}

/** Gives the work a move for each of so many players, on a boardgame.io server in a process of its own. */
export async function withBoardgame(players, work) {
  const child = fork(SERVER, {
    env: { NODE_ENV: 'production' },
    stdio: ['ignore', 'ignore', 'inherit', 'ipc'],
  });
  let clients = [];
  try {
    const [port] = await once(child, 'message');
    clients = await Promise.all(
      Array.from({ length: players }, (_, id) => join(`127.0.0.1:${port}`, `${id}`)),
    );
    return await work(clients.map(({ move }) => move));
  } finally {
    for (const { stop } of clients) stop();
    child.kill();
  }
}
