import { GM } from '../support/roles';

const subject = ({ campaignId, characterId }) => ({ campaignId, characterId });

export const ROWS = {
  'gmNotes.get': { allowed: GM, input: subject },
  'gmNotes.write': { allowed: GM, input: (scene) => ({ ...subject(scene), text: 'A spy', seen: '' }) },
};
