import { makeMove } from '../support/moves';
import { ANYONE, campaign, MEMBERS } from '../support/roles';

export const ROWS = {
  'audit.rolls': { allowed: MEMBERS, stage: 'rolled', input: campaign },
  'audit.roll': {
    allowed: MEMBERS,
    async input({ owner, campaignId }) {
      const { ledgerId, seq } = await makeMove(owner, campaignId, 'plain', { notation: 'd6' });
      return { campaignId, ledgerId, seq: seq + 1 };
    },
  },
  'audit.choices': { allowed: MEMBERS, stage: 'rolled', input: campaign },
  'audit.luck': { allowed: MEMBERS, stage: 'rolled', input: campaign },
  'audit.standing': {
    allowed: ANYONE,
    input: ({ characterId, character }) => ({ characterId, seq: 0, hash: character.view.ledger[0].hash }),
  },
  'campaign.progress': { allowed: MEMBERS, stage: 'rolled', input: campaign },
};
