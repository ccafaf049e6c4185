import { campaign, GM, MEMBERS, SIGNED_IN } from '../support/roles';

export const ROWS = {
  'campaign.list': { allowed: SIGNED_IN },
  'campaign.create': { allowed: SIGNED_IN, input: () => ({ name: 'New', system: 'hardnova' }) },
  'campaign.get': { allowed: MEMBERS, input: campaign },
  'campaign.party': { allowed: MEMBERS, stage: 'approved', input: campaign },
  'campaign.update': { allowed: GM, input: ({ campaignId }) => ({ campaignId, name: 'Renamed' }) },
};
