import { hashOf } from '@/lib/ledger/chain';
import { barring, rewriting } from '../support/packs';
import { campaign, GM } from '../support/roles';

async function drafted(scene) {
  const { draft } = await scene.gm.api.pack.save(await barring(scene, 'species', 'sligg'));
  return { campaignId: scene.campaignId, draft: hashOf(draft) };
}

export const ROWS = {
  'pack.get': { allowed: GM, input: campaign },
  'pack.save': { allowed: GM, input: (scene) => barring(scene, 'species', 'sligg') },
  'pack.write': {
    allowed: GM,
    details: { system: 'custom' },
    input: (scene) => rewriting(scene, (text) => text.replace('Salvage Run', 'Scrap Run')),
  },
  'pack.publish': { allowed: GM, input: drafted },
  'pack.discard': { allowed: GM, input: drafted },
  'pack.restore': {
    allowed: GM,
    async input(scene) {
      const input = await drafted(scene);
      await scene.gm.api.pack.discard(input);
      return input;
    },
  },
};
