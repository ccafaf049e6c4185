import { hashOf } from '@/lib/ledger/chain';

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
