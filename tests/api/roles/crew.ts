import { campaign, MEMBERS } from '../support/roles';

const open = { allowed: MEMBERS, closed: [], stage: 'rolled', details: { policy: { openTable: true } } };

export const ROWS = {
  'crew.get': { ...open, input: campaign },
  'crew.attend': { ...open, input: campaign },
  'crew.skills': { ...open, input: campaign },
  'crew.react': {
    ...open,
    input: ({ campaignId, characterId }) => ({ campaignId, characterId, seq: 4, reaction: 'cheer' }),
  },
};
