import { campaign, GM, MEMBERS } from '../support/roles';
import { seatOf } from '../support/seats';

const details = { policy: { holdChapters: true } };

export const ROWS = {
  'hold.get': { allowed: MEMBERS, details, input: campaign },
  'hold.own': { allowed: ['owner'], details, stage: 'child', input: ({ characterId }) => ({ characterId }) },
  'hold.release': { allowed: GM, details, input: ({ campaignId }) => ({ campaignId, rank: 1 }) },
  'hold.excuse': {
    allowed: GM,
    details,
    input: async ({ campaignId, other }) => ({
      campaignId,
      memberId: await seatOf(other, campaignId),
      excused: true,
    }),
  },
};
