import { character, OWNER, VIEWERS } from '../support/roles';

export const ROWS = {
  'sheet.exports': { allowed: VIEWERS, input: character },
  'sheet.setPortrait': { allowed: OWNER, input: ({ characterId }) => ({ characterId, picture: null }) },
  'share.get': { allowed: OWNER, input: character },
  'share.create': { allowed: OWNER, input: character },
  'share.revoke': { allowed: OWNER, input: character },
};
