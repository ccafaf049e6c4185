import type { Provenance } from '@/lib/engine/pack';
import { allOf, counted } from '@/lib/words';

type Caveat = Pick<Provenance, 'title' | 'source'>;

/** A footnote names this many tables of one source, and counts any more. */
const MOST_NAMED = 2;

/** The titles of the tables that are not the game's own, by source, with the invented ones first. */
export const bySource = (caveats: readonly Caveat[]): { source: Caveat['source']; titles: string[] }[] =>
  (['stand-in', 'house', 'reconstructed'] as const).flatMap((source) => {
    const titles = new Set(caveats.filter((table) => table.source === source).map(({ title }) => title));
    return titles.size > 0 ? { source, titles: [...titles] } : [];
  });

/** One short sentence on the tables that are not the game's own, or nothing if all are. */
export function footnoteOf(caveats: readonly Caveat[]): string {
  const parts = bySource(caveats).map(({ source, titles }) =>
    titles.length > MOST_NAMED ? counted(titles.length, `${source} table`) : `${allOf(titles)} (${source})`,
  );
  return parts.length > 0 ? `Not from the book: ${parts.join('; ')}.` : '';
}

/** What each source means to a player. */
export const SOURCE_MEANINGS: Record<Caveat['source'], string> = {
  published: 'Follows the game’s own figures',
  reconstructed: 'Pieced together from the game’s rules',
  'stand-in': 'Made up for Muster, which does not have the book’s',
  house: 'Written or changed by the GM',
};
