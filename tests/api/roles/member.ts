import { campaign, GM } from '../support/roles';
import { otherMember } from '../support/seats';

export const ROWS = {
  'member.list': { allowed: GM, input: campaign },
  'member.setRole': { allowed: GM, input: async (scene) => ({ ...(await otherMember(scene)), role: 'gm' }) },
  'member.remove': { allowed: GM, input: otherMember },
  'member.leave': { allowed: ['other', 'owner'], input: campaign },
};
