import { readFileSync } from 'node:fs';
import { makeCharacter, Playing } from './play';

/** A file that the released version wrote. */
export const releasedFile = (system, stage = 'approved') =>
  JSON.parse(readFileSync(`tests/fixtures/characters/${system}-1-${stage}.json`, 'utf8'));

/** A new campaign of the scene's outsider, which the player has joined. */
export async function elsewhere({ outsider: gm }, player, details = {}) {
  const { id: campaignId } = await gm.api.campaign.create({ name: 'Core', system: 'hardnova', ...details });
  await player.api.invite.accept({ token: (await gm.api.invite.get({ campaignId })).path.split('/').at(-1) });
  return { campaignId, gm };
}

export const approvedElsewhere = async (scene, player) =>
  makeCharacter(await elsewhere(scene, player), player, 'approved');

/** The scene's owner brings a character in: one that they are playing, or a file. */
export async function broughtIn({ owner, campaignId }, source) {
  const { id } = await (source instanceof Playing
    ? owner.api.carry.fromCampaign({ campaignId, original: source.characterId })
    : owner.api.carry.fromFile({ campaignId, file: source }));
  return new Playing(owner, id).reload();
}

export async function accept({ gm }, copy) {
  await gm.api.review.approve({ characterId: copy.characterId, target: copy.view.submission });
  return copy.reload();
}
