import { approvedElsewhere, broughtIn, releasedFile } from '../support/carry';
import { campaign, character, GM, MEMBERS, VIEWERS } from '../support/roles';

/** A character in another campaign, which is the caller's own if they are a member of this one. */
const original = (scene, role) =>
  approvedElsewhere(scene, MEMBERS.includes(role) ? scene[role] : scene.owner);

export const ROWS = {
  'carry.candidates': { allowed: MEMBERS, input: campaign },
  'carry.fromCampaign': {
    allowed: MEMBERS,
    input: async (scene, role) => ({
      ...campaign(scene),
      original: (await original(scene, role)).characterId,
    }),
  },
  'carry.fromFile': {
    allowed: MEMBERS,
    input: (scene) => ({ ...campaign(scene), file: releasedFile('hardnova') }),
  },
  'carry.report': { allowed: VIEWERS, details: { policy: { openSheets: true } }, input: character },
  'review.refuse': {
    allowed: GM,
    async input(scene) {
      const { characterId, view } = await broughtIn(scene, releasedFile('hardnova'));
      return { characterId, target: view.submission, reason: 'Too rich' };
    },
  },
};
