import { randomUUID } from 'node:crypto';
import { PASSWORD, withPassword, withRecoveryCode } from '../support/passwords';
import { makeUser } from '../support/people';
import { ANYONE, SIGNED_IN } from '../support/roles';

export const ROWS = {
  'account.me': { allowed: ANYONE },
  'account.signUp': { allowed: ANYONE, input: () => ({ login: randomUUID(), password: 'long enough' }) },
  'account.get': { allowed: SIGNED_IN },
  'account.rename': { allowed: SIGNED_IN, input: () => ({ name: 'Renamed' }) },
  'account.setMention': { allowed: SIGNED_IN, input: () => ({ discordId: '100000000000000002' }) },
  'account.changePassword': {
    allowed: SIGNED_IN,
    async input(scene, role) {
      if (scene[role]) await withPassword(scene[role]);
      return { current: PASSWORD, password: 'another long one' };
    },
  },
  'account.makeRecoveryCode': {
    allowed: SIGNED_IN,
    async input(scene, role) {
      if (scene[role]) await withPassword(scene[role]);
      return { password: PASSWORD };
    },
  },
  'account.recover': {
    allowed: ANYONE,
    // Whoever holds the code may use it, whatever account their browser is signed in to.
    async input(scene, role) {
      const person = await makeUser(scene.gm.server, `Forgetful ${role}`);
      return { ...(await withRecoveryCode(person)), password: 'another long one' };
    },
  },
  'account.delete': {
    allowed: SIGNED_IN,
    async input(scene, role) {
      if (scene[role]) await withPassword(scene[role]);
      if (role === 'gm') await scene.gm.api.campaign.delete({ campaignId: scene.campaignId, name: 'Rim' });
      return { confirmation: PASSWORD };
    },
  },
  'account.signOutEverywhere': { allowed: SIGNED_IN },
  'system.list': { allowed: ANYONE },
  'live.changes': { allowed: SIGNED_IN },
  'inbox.get': { allowed: SIGNED_IN, stage: 'submitted' },
  'inbox.counts': { allowed: SIGNED_IN, stage: 'submitted' },
};
