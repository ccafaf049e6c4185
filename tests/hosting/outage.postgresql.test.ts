import { expect, it, onTestFinished } from 'vitest';
import { errorOf } from '../api/support/checks';
import { Playing } from '../api/support/play';
import { Cluster } from '../db/support/cluster';
import { newFolder } from '../cli/support/muster';
import { openStream, seatTable, signIn } from './support/http';
import { musterOn, started } from './support/scene';

const LOST = 'The server has lost touch with its database.';

it('says so while PostgreSQL is away, and carries on when it is back', async () => {
  const cluster = await Cluster.create();
  onTestFinished(() => cluster.dispose());
  const settings = { MUSTER_DATA: newFolder(), DATABASE_URL: cluster.url.replace('@', ':hunter2@') };
  const muster = await started(settings);
  const { campaignId, gm, players } = await seatTable(muster);
  const character = await Playing.start(players[0], campaignId);
  const next = await openStream(muster, gm);
  await next();
  const health = () => fetch(`${muster.origin}/api/health`);

  cluster.stop();
  const input = character.answerInput();
  expect(await errorOf(character.send('answer', input))).toMatchObject({
    message: expect.stringContaining(LOST),
    data: { httpStatus: 503 },
  });
  await expect(signIn(muster, 'gm')).rejects.toThrow(LOST);
  expect((await health()).status).toBe(503);
  const refused = await musterOn(settings, 'reset-password', 'gm');
  expect(refused).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('Cannot open the PostgreSQL database postgres at 127.0.0.1'),
  });

  cluster.start();
  while ((await next()).scope !== 'everything');
  expect((await health()).status).toBe(200);
  await character.send('answer', input);
  expect(await next()).toMatchObject({ scope: 'character' });
  expect(await muster.stop()).toBe(0);
  expect(muster.output + refused.stderr).not.toContain('hunter2');
});
