export const ROLES = ['signed out', 'outsider', 'other', 'owner', 'gm'];

export const ANYONE = ROLES;
export const SIGNED_IN = ['outsider', 'other', 'owner', 'gm'];
export const MEMBERS = ['other', 'owner', 'gm'];
export const VIEWERS = ['owner', 'gm'];
export const OWNER = ['owner'];
export const GM = ['gm'];

export const campaign = ({ campaignId }) => ({ campaignId });
export const character = ({ characterId }) => ({ characterId });
export const invite = ({ token }) => ({ token });
export const verdict = (kind, more) => (scene) => ({ ...scene.character.verdictInput(kind), ...more });
