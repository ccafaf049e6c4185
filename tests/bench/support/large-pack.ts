import { randomUUID } from 'node:crypto';
import { hashOf } from '@/lib/ledger/chain';
import { editing, enlarging } from '../../api/support/packs';

const changingOneCell = (scene) => editing(scene, 'careers', ({ rows }) => (rows[0].text = randomUUID()));

async function drafted({ gm, campaignId }, edit) {
  const { draft } = await gm.api.pack.save(await edit({ gm, campaignId }));
  return { campaignId, draft: hashOf(draft) };
}

/** Publishes one changed cell, and gives the input that moves the character to it. */
async function outdated(scene) {
  const { gm, campaignId, characterId } = scene;
  await gm.api.pack.publish(await drafted(scene, changingOneCell));
  return { characterId, rules: (await gm.api.campaign.get({ campaignId })).rulesHash };
}

/** A campaign with a pack of 1.9 MB, and a character that has been moved nine times. */
async function makeScene(gm) {
  const { id: campaignId } = await gm.api.campaign.create({ name: 'Large', system: 'novarion' });
  await gm.api.pack.publish(await drafted({ gm, campaignId }, enlarging));
  const { id: characterId } = await gm.api.character.start({ campaignId, attempt: 1 });
  for (let moves = 0; moves < 9; moves++)
    await gm.api.review.repin(await outdated({ gm, campaignId, characterId }));
  return { campaignId, characterId, attempts: 1 };
}

const REQUESTS = {
  'open the tables':
    ({ gm, campaignId }) =>
    () =>
      gm.api.pack.get({ campaignId }),
  async 'save one cell'(scene) {
    const input = await changingOneCell(scene);
    return () => scene.gm.api.pack.save(input);
  },
  async publish(scene) {
    const input = await drafted(scene, changingOneCell);
    return () => scene.gm.api.pack.publish(input);
  },
  'start a character':
    ({ gm, campaignId }, stored) =>
    () =>
      gm.api.character.start({ campaignId, attempt: ++stored.attempts }),
  'file of a character moved nine times':
    ({ gm, characterId }) =>
    () =>
      gm.fetched(`/api/characters/${characterId}/export/json`),
  async 'move a character'(scene) {
    const input = await outdated(scene);
    return () => scene.gm.api.review.repin(input);
  },
  'rules page':
    ({ gm, campaignId }) =>
    () =>
      gm.api.campaign.rulebook({ campaignId }),
};

/** The scene is made when it is first needed, so that it does not weigh on the cases before these. */
export const LARGE_PACK_CASES = Object.fromEntries(
  Object.entries(REQUESTS).map(([name, prepare]) => [
    `1.9 MB pack: ${name}`,
    async (gm, world) => prepare({ ...(world.large ??= await makeScene(gm)), gm }, world.large),
  ]),
);
