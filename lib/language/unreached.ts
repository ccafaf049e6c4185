import type { Problem } from '@/lib/packs/problem';
import type { Path } from '@/lib/packs/tree';
import { inPlay } from '@/lib/kit';
import { quoted } from '@/lib/words';
import type { WrittenGame } from './game';

const MOST_LISTED = 100;

/** The steps, options and rows that automatic play never came to. Of steps within each other, only the outermost. */
export function unreachedIn({ places, names }: WrittenGame, reached: ReadonlySet<Path>): Problem[] {
  const missed = [...places].filter(([path]) => !reached.has(path));
  const keys = new Set(missed.map(([path]) => JSON.stringify(path)));
  const steps = missed
    .filter(([path]) => !path.some((_, depth) => keys.has(JSON.stringify(path.slice(0, depth)))))
    .map(([path, words]) => ({ path, message: `No life reached ${quoted(words)}.` }));
  const rows = [...names.tables.values()].flatMap((table) => {
    const all = inPlay(table.rows);
    const unmet = all.filter(({ path }) => !reached.has(path));
    const [first] = unmet;
    if (!first) return [];
    if (unmet.length < all.length)
      return unmet.map(({ path, name }) => ({
        path,
        message: `No life reached ${quoted(name)}, in ${table.name}.`,
      }));
    // Formulas read such a table without any life coming to a row of it.
    const isRead = names.lookedUp.has(table) || (first.valueId && first.trait?.untrained === undefined);
    return isRead ? [] : [{ path: first.path, message: `No life reached any row of ${table.name}.` }];
  });
  return [...steps, ...rows].slice(0, MOST_LISTED);
}
