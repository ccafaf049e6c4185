import { FAULTY } from '../../language/faulty';
import { Playing } from '../support/play';
import { campaign, character, GM, verdict } from '../support/roles';

const AWARD = { award: 'points', amount: 2, reason: 'The heist' };

export const ROWS = {
  'review.approveRoll': { allowed: GM, stage: 'rolled', input: verdict('roll') },
  'review.rejectRoll': { allowed: GM, stage: 'rolled', input: verdict('roll', { reason: 'Cocked' }) },
  'review.approve': { allowed: GM, stage: 'submitted', input: verdict('submit') },
  'review.return': { allowed: GM, stage: 'submitted', input: verdict('submit', { reason: 'No name' }) },
  'review.approveRolls': {
    allowed: GM,
    stage: 'rolled',
    input: (scene) => ({ ...character(scene), targets: scene.character.view.waiting }),
  },
  'review.rewind': { allowed: GM, stage: 'rolled', input: verdict('roll', { reason: 'Cocked' }) },
  'review.reopen': { allowed: GM, stage: 'rolled', input: verdict('answer', { reason: 'Misclick' }) },
  'review.setRoll': {
    allowed: GM,
    stage: 'rolled',
    input: verdict('roll', { step: 'early-education/count', faces: [6], reason: 'Agreed' }),
  },
  'review.stakes': {
    allowed: GM,
    stage: 'rolled',
    input: (scene) => ({
      ...character(scene),
      act: { kind: 'rewind', target: scene.character.view.waiting[0] },
    }),
  },
  'review.decline': {
    allowed: GM,
    stage: 'rolled',
    async input(scene) {
      await scene.character.send('request', { ...scene.character.verdictInput('roll'), reason: 'The cat' });
      return verdict('request', { reason: 'No' })(scene);
    },
  },
  'review.repin': {
    allowed: GM,
    async input({ gm, campaignId, characterId }) {
      const { rulesHash } = await gm.api.campaign.update({ campaignId, houseRules: { 'one-sector': true } });
      return { characterId, rules: rulesHash };
    },
  },
  'review.adjustable': { allowed: GM, stage: 'approved', input: character },
  'review.adjust': {
    allowed: GM,
    stage: 'approved',
    input: ({ characterId }) => ({ characterId, id: 'ability.fitness', value: 9, reason: 'Implant' }),
  },
  'review.removeAdjustment': {
    allowed: GM,
    stage: 'approved',
    async input({ gm, characterId }) {
      const adjustment = { characterId, id: 'ability.fitness', value: 9, reason: 'Implant' };
      const { ledger } = (await gm.api.review.adjust(adjustment)).character;
      return {
        characterId,
        target: ledger.findLast(({ kind }) => kind === 'adjust').seq,
        reason: 'Rejected',
      };
    },
  },
  'review.awards': { allowed: GM, stage: 'approved', input: character },
  'review.award': { allowed: GM, stage: 'approved', input: ({ characterId }) => ({ characterId, ...AWARD }) },
  'review.faults': { allowed: GM, input: campaign },
  'review.resume': {
    allowed: GM,
    details: {
      system: 'custom',
      game: FAULTY.replace('    - roll: Luck', '    - let: { x: 1 / (Purse - 5) }\n$&'),
    },
    async input({ gm, other, campaignId }) {
      await gm.api.campaign.update({ campaignId, houseRules: { purse: 5 } });
      await Playing.start(other, campaignId);
      const { rulesHash } = await gm.api.campaign.update({ campaignId, houseRules: {} });
      return { campaignId, rules: rulesHash };
    },
  },
  'review.awardParty': {
    allowed: GM,
    stage: 'approved',
    input: ({ campaignId, characterId }) => ({ campaignId, characterIds: [characterId], ...AWARD }),
  },
  'review.removeAward': {
    allowed: GM,
    stage: 'approved',
    async input({ gm, characterId }) {
      const { ledger } = (await gm.api.review.award({ characterId, ...AWARD })).character;
      return { characterId, target: ledger.length - 1, reason: 'Wrong character' };
    },
  },
  'review.markDead': { allowed: GM, stage: 'approved', input: character },
  'review.withdrawApproval': {
    allowed: GM,
    stage: 'approved',
    input: verdict('approve', { reason: 'Too soon' }),
  },
  'review.handOver': {
    allowed: GM,
    input: async ({ other, campaignId, characterId }) => ({
      characterId,
      to: (await other.api.campaign.get({ campaignId })).me.id,
    }),
  },
  'review.giveNotes': {
    allowed: GM,
    input: ({ characterId, character: { view } }) => ({ characterId, authorId: null, to: view.ownerId }),
  },
  'review.reinstate': {
    allowed: GM,
    stage: 'approved',
    input: async (scene) => character(await scene.character.send('retire')),
  },
};
