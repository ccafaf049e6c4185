import { percentOf } from '@/lib/dice/odds';
import type { Fact, Figure } from '@/lib/engine/figures';
import { suggestion } from '@/lib/packs/workbook';
import { quoted } from '@/lib/words';
import { textIn } from '../formula';
import { idOf } from '../ids';
import { Mistake } from '../mistake';
import { anything, formulasByName, itemsIn, name, namedIn, read, type Given } from '../parts';
import type { Reading } from '../reading';
import type { Run } from '../run';

// The odds and figures that help a player to choose.

export const FACTS = {
  odds: anything.describe(
    'The titles of checks, whose exact chances are shown. With "as", each row shows its own.',
  ),
  show: formulasByName.describe('More figures, each under its label. For a row, "it" is that row.'),
  preview: formulasByName.describe('Figures like those of "show", for the row that is selected alone.'),
};

const MOST_FACTS = 10;
const NO_FIGURE = '—';

export function factsIn(
  { odds, show }: Omit<Given<typeof FACTS>, 'preview'>,
  reading: Reading,
): ((run: Run) => Fact[]) | undefined {
  if (!odds && !show) return undefined;
  const checks = (odds ? itemsIn(odds) : []).slice(0, MOST_FACTS).map((part) => {
    const label = read(name, part);
    reading.later(part.path, () => {
      if (!reading.names.odds.has(idOf(label)))
        throw new Mistake(
          `No check has the title ${quoted(label)}.${suggestion(label, [...reading.titles.values()])}`,
        );
    });
    return {
      label,
      words(run: Run): string {
        const chance = reading.names.odds.get(idOf(label))?.(run);
        return chance ? percentOf(chance) : 'No roll';
      },
    };
  });
  const figures = namedIn(show, 'figure', MOST_FACTS).map((part) => ({
    label: part.name,
    words: textIn(part, reading),
  }));
  return (run) =>
    [...checks, ...figures].map(({ label, words }) => ({
      label,
      value: run.aside(words, String) || NO_FIGURE,
    }));
}

/** Facts that stand alone, where there is no column to keep for one that comes to nothing. */
export const figureOf = (title: string, facts: readonly Fact[] = []): Figure[] => {
  const rows = facts.filter(({ value }) => value !== NO_FIGURE);
  return rows.length > 0 ? [{ kind: 'facts', title, rows }] : [];
};
