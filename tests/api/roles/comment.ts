import { character, SIGNED_IN, VIEWERS } from '../support/roles';

// Other players can open the character here, and are refused its comments all the same.
const details = { policy: { openSheets: true } };

async function unreadComment({ gm, characterId }) {
  const { id } = await gm.api.comment.post({ characterId, text: 'Why the army?' });
  return { characterId, upTo: id };
}

export const ROWS = {
  'comment.list': { allowed: VIEWERS, details, input: character },
  'comment.post': { allowed: VIEWERS, details, input: (scene) => ({ ...character(scene), text: 'Hello' }) },
  'comment.markRead': { allowed: VIEWERS, details, input: unreadComment },
  'comment.unread': { allowed: SIGNED_IN },
};
