import type { Path } from '@/lib/packs/tree';
import { quoted } from '@/lib/words';
import { idOf } from '../ids';
import { Mistake } from '../mistake';
import type { Meaning } from '../names';
import type { Reading } from '../reading';

/** A formula in play reads the sheet and the house rules, and no working name of the steps. */
export const inPlay = (reading: Reading): Reading => ({
  ...reading,
  reads(meaning) {
    if (meaning.kind === 'working')
      throw new Mistake(
        `A finished character does not keep ${quoted(meaning.id)}. Have a step set a trait, and use that here.`,
      );
  },
});

/** Adds the name of a track or an answer, which hides anything else of that name. */
export function naming(
  reading: Reading,
  { name, path }: { name: string; path: Path },
  own: Meaning = { kind: 'working', id: idOf(name) },
): Reading {
  return {
    ...reading,
    names: reading.names.with(name, own, path),
    reads: (meaning) => (meaning === own ? undefined : reading.reads(meaning)),
  };
}
