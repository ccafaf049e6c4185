import { ANYONE, campaign, GM, invite, SIGNED_IN } from '../support/roles';
import { otherMember } from '../support/seats';

export const ROWS = {
  'invite.get': { allowed: GM, input: campaign },
  'invite.create': { allowed: GM, input: ({ campaignId }) => ({ campaignId, hours: 24 }) },
  'invite.revoke': { allowed: GM, input: ({ campaignId, token }) => ({ campaignId, token }) },
  'invite.createForSeat': { allowed: GM, input: otherMember },
  'invite.revokeForSeat': { allowed: GM, input: otherMember },
  'invite.preview': { allowed: ANYONE, input: invite },
  'invite.accept': { allowed: SIGNED_IN, input: invite },
};
