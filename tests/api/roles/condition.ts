import { change, changeInput } from '../support/condition';
import { campaign, character, GM, MEMBERS, OWNER, VIEWERS } from '../support/roles';

const stage = 'approved';
const HURT = ['raise', { track: 'health/injury' }];
const hurt = (scene) => change(scene.owner, scene, ...HURT);

export const ROWS = {
  'condition.get': { allowed: VIEWERS, stage, input: character },
  'condition.party': { allowed: MEMBERS, stage, input: campaign },
  'condition.gear': { allowed: VIEWERS, stage, input: character },
  'condition.stash': { allowed: MEMBERS, stage, input: campaign },
  'condition.claims': { allowed: [...OWNER, ...GM], stage, input: character },
  'condition.claim': {
    allowed: OWNER,
    details: { system: 'universe' },
    async input(scene) {
      await scene.character.playTo();
      await scene.character.send('submit');
      await scene.gm.api.review.approve(scene.character.verdictInput('submit'));
      await change(scene.gm, scene, 'give-experience', { skill: 'agriculture', amount: 8 });
      return { ...character(scene), award: 'rise', of: 'agriculture', order: 'lull' };
    },
  },
  'condition.moves': {
    allowed: VIEWERS,
    stage,
    input: ({ campaignId, characterId }) => ({ campaignId, actorId: characterId }),
  },
  'condition.change': { allowed: [...OWNER, ...GM], stage, input: (scene) => changeInput(scene, ...HURT) },
  'condition.undo': {
    allowed: [...OWNER, ...GM],
    stage,
    input: async (scene) => ({ ...campaign(scene), playId: (await hurt(scene)).id }),
  },
  'condition.log': {
    allowed: MEMBERS,
    stage,
    input: async (scene) => (await hurt(scene)) && campaign(scene),
  },
};
