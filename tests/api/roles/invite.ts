import { ANYONE, campaign, GM, invite, SIGNED_IN } from '../support/roles';

export const ROWS = {
  'invite.get': { allowed: GM, input: campaign },
  'invite.preview': { allowed: ANYONE, input: invite },
  'invite.accept': { allowed: SIGNED_IN, input: invite },
};
