import { randomUUID } from 'node:crypto';

export const ROLES = ['signed out', 'outsider', 'other', 'owner', 'gm'];

const ANYONE = ROLES;
const SIGNED_IN = ['outsider', 'other', 'owner', 'gm'];
const MEMBERS = ['other', 'owner', 'gm'];
const VIEWERS = ['owner', 'gm'];
const OWNER = ['owner'];
const GM = ['gm'];

const campaign = ({ campaignId }) => ({ campaignId });
const character = ({ characterId }) => ({ characterId });
const invite = ({ token }) => ({ token });
const verdict = (kind, more) => (scene) => ({ ...scene.character.verdictInput(kind), ...more });

/**
 * A row for each procedure:
 *
 *     allowed   the roles that may call it
 *     stage     how far `makeScene` plays the owner's character first
 *     input     from that scene, an input with which an allowed role succeeds; it may be async
 */
export const ROLE_TABLE = {
  'account.me': { allowed: ANYONE },
  'account.signUp': { allowed: ANYONE, input: () => ({ login: randomUUID(), password: 'long enough' }) },
  'system.list': { allowed: ANYONE },
  'live.changes': { allowed: SIGNED_IN },

  'campaign.list': { allowed: SIGNED_IN },
  'campaign.create': { allowed: SIGNED_IN, input: () => ({ name: 'New', system: 'hardnova' }) },
  'campaign.get': { allowed: MEMBERS, input: campaign },
  'campaign.party': { allowed: MEMBERS, stage: 'approved', input: campaign },
  'campaign.update': { allowed: GM, input: ({ campaignId }) => ({ campaignId, name: 'Renamed' }) },

  'invite.get': { allowed: GM, input: campaign },
  'invite.preview': { allowed: ANYONE, input: invite },
  'invite.accept': { allowed: SIGNED_IN, input: invite },

  'character.list': { allowed: MEMBERS, input: campaign },
  'character.start': { allowed: MEMBERS, input: ({ campaignId }) => ({ campaignId, attempt: 1 }) },
  'character.get': { allowed: VIEWERS, stage: 'rolled', input: character },
  'character.file': { allowed: VIEWERS, stage: 'rolled', input: character },
  'character.write': { allowed: OWNER, input: ({ characterId }) => ({ characterId, name: 'Vex' }) },
  'character.roll': { allowed: OWNER, stage: 'child', input: (scene) => scene.character.rollInput() },
  'character.answer': { allowed: OWNER, input: (scene) => scene.character.answerInput() },
  'character.preview': { allowed: OWNER, input: (scene) => scene.character.answerInput() },
  'character.undo': {
    allowed: OWNER,
    stage: 'child',
    input: (scene) => ({ ...character(scene), target: scene.character.view.undo.seq }),
  },
  'character.submit': { allowed: OWNER, stage: 'complete', input: character },
  'character.abandon': { allowed: OWNER, input: character },

  'review.approveRoll': { allowed: GM, stage: 'rolled', input: verdict('roll') },
  'review.rejectRoll': { allowed: GM, stage: 'rolled', input: verdict('roll', { reason: 'Cocked' }) },
  'review.approve': { allowed: GM, stage: 'submitted', input: verdict('submit') },
  'review.return': { allowed: GM, stage: 'submitted', input: verdict('submit', { reason: 'No name' }) },
};
