import { expect, it } from 'vitest';
import { execute } from '../browser/support/database';
import { Playing } from '../api/support/play';
import { seatTable } from './support/http';
import { newDatabase, started } from './support/scene';

it('sends a character’s page with its data and no unrevealed key, and only to those who may see it', async () => {
  const database = await newDatabase();
  const muster = await started(database);
  const { campaignId, players } = await seatTable(muster, 2);
  const [owner, other] = players;
  const { characterId, view } = await Playing.start(owner, campaignId);
  const pageFor = async ({ cookie }) =>
    (await fetch(`${muster.origin}/characters/${characterId}`, { headers: { cookie } })).text();

  const page = await pageFor(owner);
  for (const sent of [view.commitment, view.turn.question.title, 'Rim']) expect(page).toContain(sent);
  const [{ secretKey }] = await execute({ data: database.MUSTER_DATA }, 'SELECT secretKey FROM Ledger');
  expect(secretKey).toMatch(/^[0-9a-f]{64}$/);
  expect(page).not.toContain(secretKey);
  expect(await pageFor(other)).not.toContain(view.commitment);
});
