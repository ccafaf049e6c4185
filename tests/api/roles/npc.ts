import { campaign, GM, MEMBERS } from '../support/roles';

async function someNpc({ gm, campaignId }) {
  const { ids } = await gm.api.npc.make({ campaignId, order: 'roles', count: 1 });
  return { campaignId, ids };
}

export const ROWS = {
  'npc.list': { allowed: MEMBERS, input: campaign },
  'npc.wishes': { allowed: GM, input: campaign },
  'npc.make': { allowed: GM, input: ({ campaignId }) => ({ campaignId, order: 'roles', count: 1 }) },
  'npc.show': { allowed: GM, input: async (scene) => ({ ...(await someNpc(scene)), shown: true }) },
  'npc.dismiss': { allowed: GM, input: someNpc },
};
