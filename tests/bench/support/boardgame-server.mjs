// A game whose one move rolls 2d6 on the server. Forked, this serves it.
export const game = {
  name: 'dice',
  setup: () => ({ rolls: 0, faces: [] }),
  disableUndo: true,
  moves: {
    roll: {
      client: false,
      move({ G, random }) {
        G.rolls++;
        G.faces = random.D6(2);
      },
    },
  },
};

if (process.send) {
  const { Server } = await import('boardgame.io/dist/cjs/server.js');
  const server = Server({ games: [game], origins: false });
  const { appServer } = await server.run({ port: { host: '127.0.0.1', port: 0 } });
  process.send(appServer.address().port);
}
