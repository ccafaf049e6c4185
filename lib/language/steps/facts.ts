import { percentOf } from '@/lib/dice/odds';
import type { Fact } from '@/lib/engine/figures';
import { suggestion } from '@/lib/packs/workbook';
import { quoted } from '@/lib/words';
import { textIn } from '../formula';
import { idOf } from '../ids';
import { Mistake } from '../mistake';
import { anything, itemsIn, name, namedIn, read, type Given } from '../parts';
import type { Reading } from '../reading';
import type { Run } from '../run';

// The odds and figures that help a player to choose.

export const FACTS = {
  odds: anything.describe(
    'The titles of checks, whose exact chances are shown. With "as", each row shows its own.',
  ),
  show: anything.describe('More figures, each under its label. For a row, "it" is that row.'),
};

const MOST_FACTS = 10;

export function factsIn(
  { odds, show }: Given<typeof FACTS>,
  reading: Reading,
): ((run: Run) => Fact[]) | undefined {
  if (!odds && !show) return undefined;
  const checks = (odds ? itemsIn(odds) : []).slice(0, MOST_FACTS).map((part) => {
    const label = read(name, part);
    reading.later(part.path, () => {
      if (!reading.odds.has(idOf(label)))
        throw new Mistake(
          `No check has the title ${quoted(label)}.${suggestion(label, [...reading.titles.values()])}`,
        );
    });
    return {
      label,
      words(run: Run): string {
        const chance = reading.odds.get(idOf(label))?.(run);
        return chance ? percentOf(chance) : 'No roll';
      },
    };
  });
  const figures = namedIn(show, 'figure', MOST_FACTS).map((part) => ({
    label: part.name,
    words: textIn(part, reading),
  }));
  return (run) =>
    [...checks, ...figures].map(({ label, words }) => ({ label, value: run.aside(words, String) || '—' }));
}
