import { expect, it } from 'vitest';
import { connect } from '../api/support/channel';
import { makeMove } from '../api/support/moves';
import { Socket } from '../api/support/socket';
import { seatTable } from './support/http';
import { newDatabase, started } from './support/scene';

/** Stands in for Discord inside the server's process, and prints what would be posted. */
const MOCK = `globalThis.fetch = async (_, { body }) => (process.stdout.write(body), new Response('{}'));`;

it('posts the lines that are waiting for Discord, and tells its sockets why, before it stops', async () => {
  const NODE_OPTIONS = `--import=data:text/javascript;base64,${btoa(MOCK)}`;
  const muster = await started({ ...(await newDatabase()), NODE_OPTIONS });
  const table = await seatTable(muster);
  await connect(table);
  await makeMove(table.gm, table.campaignId, 'plain', { notation: 'd6' }, { label: 'Last orders' });
  const socket = new Socket(muster.origin, { cookie: table.gm.cookie });
  await socket.listen();
  expect(await muster.stop()).toBe(0);
  expect(await socket.closed).toEqual([1001, 'The server is stopping.']);
  expect(muster.output).toContain('Last orders');
});
