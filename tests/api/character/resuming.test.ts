import { expect, it, vi } from 'vitest';
import { BUILT_IN } from '../../engine/support/systems';
import { connect, mockChannel } from '../support/channel';
import { makeCampaign } from '../support/people';
import { Playing } from '../support/play';
import { testServer } from '../support/server';

const server = testServer();
const channel = mockChannel(server);

// An open table, a hold and a channel each compare the character before a command with the one after it.
it.each(BUILT_IN)('plays a life of $name without ever starting its procedure again', async (system) => {
  const policy = { openTable: true, holdChapters: true };
  const scene = await makeCampaign(server, { system: system.id, policy });
  await connect(scene);
  const life = await Playing.start(scene.owner, scene.campaignId);
  const procedure = vi.spyOn(system, 'procedure');

  while (life.view.turn) {
    await life.next();
    await channel.messages();
  }
  expect(procedure).toHaveBeenCalledTimes(0);

  await server.restart();
  await life.reload();
  expect(procedure).toHaveBeenCalledTimes(1);
});
