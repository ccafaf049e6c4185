import { randomUUID } from 'node:crypto';
import { ANYONE, SIGNED_IN } from '../support/roles';

export const ROWS = {
  'account.me': { allowed: ANYONE },
  'account.signUp': { allowed: ANYONE, input: () => ({ login: randomUUID(), password: 'long enough' }) },
  'account.signOutEverywhere': { allowed: SIGNED_IN },
  'system.list': { allowed: ANYONE },
  'live.changes': { allowed: SIGNED_IN },
  'inbox.get': { allowed: SIGNED_IN, stage: 'submitted' },
  'inbox.counts': { allowed: SIGNED_IN, stage: 'submitted' },
};
