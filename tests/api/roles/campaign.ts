import { campaign, GM, MEMBERS, SIGNED_IN } from '../support/roles';
import { seatOf } from '../support/seats';

export const ROWS = {
  'campaign.list': { allowed: SIGNED_IN },
  'campaign.create': { allowed: SIGNED_IN, input: () => ({ name: 'New', system: 'hardnova' }) },
  'campaign.get': { allowed: MEMBERS, input: campaign },
  'campaign.rules': { allowed: MEMBERS, input: campaign },
  'campaign.glossary': { allowed: MEMBERS, input: campaign },
  'campaign.rulebook': { allowed: MEMBERS, input: campaign },
  'campaign.party': { allowed: MEMBERS, stage: 'approved', input: campaign },
  'campaign.update': { allowed: GM, input: ({ campaignId }) => ({ campaignId, name: 'Renamed' }) },
  'campaign.ruleChanges': { allowed: GM, input: campaign },
  'campaign.olderRules': { allowed: GM, input: campaign },
  'campaign.handOver': {
    allowed: GM,
    input: async ({ campaignId, other }) => ({ campaignId, to: await seatOf(other, campaignId) }),
  },
  'campaign.archive': { allowed: GM, input: ({ campaignId }) => ({ campaignId, archived: true }) },
  'campaign.delete': { allowed: GM, input: ({ campaignId }) => ({ campaignId, name: 'Rim' }) },
};
