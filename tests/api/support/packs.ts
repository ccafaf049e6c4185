import { hashOf, hashOfText } from '@/lib/ledger/chain';

/** The input of `pack.save` for an edit to one table, as it stands now. */
export async function editing({ gm, campaignId }, id, edit) {
  const { draft, published } = await gm.api.pack.get({ campaignId });
  const table = structuredClone((draft ?? published).tables[id]);
  const base = hashOf(table);
  edit(table);
  return { campaignId, edits: [{ id, base, table }] };
}

export const barring = (scene, id, row) =>
  editing(scene, id, ({ rows }) => (rows.find((each) => each.id === row).off = true));

/** Fills a Novarion pack to about 1.9 MB with copies of its careers. */
export const enlarging = (scene) =>
  editing(scene, 'careers', ({ rows }) => {
    const originals = [...rows];
    for (let n = 0, bytes = 0; bytes < 1_850_000; n++) {
      const copy = { ...originals[n % originals.length], id: `copy-${n}`, name: `Copy ${n}` };
      bytes += JSON.stringify(copy).length;
      rows.push(copy);
    }
  });

/** The input of `pack.write` for an edit to a GM's own game, as it stands now. */
export async function rewriting({ gm, campaignId }, edit) {
  const { draft, published } = await gm.api.pack.get({ campaignId });
  const { text } = draft ?? published;
  return { campaignId, text: edit(text), base: hashOfText(text) };
}

/** Rewrites a GM's own game, and publishes it. */
export async function republish(scene, edit) {
  const { draft } = await scene.gm.api.pack.write(await rewriting(scene, edit));
  return scene.gm.api.pack.publish({ campaignId: scene.campaignId, draft: hashOf(draft) });
}
