import { makeMove, moveInput } from '../support/moves';
import { campaign, GM, MEMBERS, OWNER, VIEWERS } from '../support/roles';

const actor = ({ campaignId, characterId }) => ({ campaignId, actorId: characterId });
const details = { system: 'micronauts' };

async function newGroup({ gm, campaignId }) {
  const { ranks } = await gm.api.extras.list({ campaignId });
  return { campaignId, name: 'Guards', rank: ranks[0].id, number: 3 };
}

const group = async (scene) => ({
  ...campaign(scene),
  ...(await scene.gm.api.extras.add(await newGroup(scene))),
});

export const ROWS = {
  'play.ledger': {
    allowed: MEMBERS,
    input: async (scene) => (await scene.owner.api.play.open(campaign(scene))) && campaign(scene),
  },
  'play.open': { allowed: MEMBERS, input: campaign },
  'play.actors': { allowed: MEMBERS, stage: 'approved', input: campaign },
  'play.moves': { allowed: VIEWERS, stage: 'approved', input: actor },
  'play.preview': {
    allowed: VIEWERS,
    stage: 'approved',
    input: (scene) => ({ ...actor(scene), move: 'task' }),
  },
  'play.make': {
    allowed: [...OWNER, ...GM],
    stage: 'approved',
    input: (scene, role) =>
      moveInput(
        MEMBERS.includes(role) ? scene[role] : scene.owner,
        scene.campaignId,
        'task',
        {},
        actor(scene),
      ),
  },
  'play.feed': {
    allowed: MEMBERS,
    input: async (scene) =>
      (await makeMove(scene.owner, scene.campaignId, 'plain', { notation: 'd6' })) && campaign(scene),
  },
  'play.reject': {
    allowed: GM,
    async input({ owner, campaignId }) {
      const { id } = await makeMove(owner, campaignId, 'plain', { notation: 'd6' });
      return { campaignId, playId: id, reason: 'Not your turn' };
    },
  },

  'extras.list': { allowed: GM, details, input: campaign },
  'extras.add': { allowed: GM, details, input: newGroup },
  'extras.resize': { allowed: GM, details, input: async (scene) => ({ ...(await group(scene)), number: 2 }) },
  'extras.dismiss': { allowed: GM, details, input: group },
};
