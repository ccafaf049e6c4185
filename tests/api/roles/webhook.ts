import { ADDRESS, connect, ORIGIN } from '../support/channel';
import { campaign, GM } from '../support/roles';

async function connected(scene) {
  await connect(scene);
  return campaign(scene);
}

export const ROWS = {
  'webhook.get': { allowed: GM, input: connected },
  'webhook.set': { allowed: GM, input: ({ campaignId }) => ({ campaignId, url: ADDRESS, origin: ORIGIN }) },
  'webhook.remove': { allowed: GM, input: connected },
  'webhook.test': {
    allowed: GM,
    input(scene) {
      // Its delivery would write to the database while a later row is checking that nothing changes.
      scene.gm.server.runtime.outbox.transport.pause = () => new Promise(() => {});
      return connected(scene);
    },
  },
};
