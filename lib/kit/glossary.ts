import type { Doubt, Term } from '@/lib/engine/glossary';
import { memo } from '@/lib/memo';
import type { Named } from './rows';

/** A sentence for each row's id. */
export type Meanings = Readonly<Record<string, string>>;

interface RowTermsSpec<Row> {
  /** For the built-in rows. A row that is not here, such as one of the GM's, has its `own` words or none. */
  meanings?: Meanings;
  own?(row: Row): string | undefined;
  forms?(row: Row): readonly string[];
  /** It applies to `meanings`, and not to a row's own words. */
  doubt?: Doubt;
}

/** The terms that a table's rows name. They are matched by id, so a renamed row keeps its sentence. */
export function rowTerms<Row extends Named>(
  kind: string,
  rows: readonly Row[],
  { meanings = {}, own, forms, doubt }: NoInfer<RowTermsSpec<Row>>,
): Term[] {
  return rows.map((row) => {
    const term = { id: row.id, name: row.name, kind, forms: forms?.(row) };
    return Object.hasOwn(meanings, row.id)
      ? { ...term, meaning: meanings[row.id], doubt }
      : { ...term, meaning: own?.(row) };
  });
}

/** Terms that no table names. Each key has the ways of writing one, with bars between: "focus|foci". */
export const jargon = (meanings: Meanings, doubt?: Doubt, kind = 'Rule'): Term[] =>
  Object.entries(meanings).map(([key, meaning]) => {
    const [first = '', ...others] = key.split('|');
    const name = first.charAt(0).toUpperCase() + first.slice(1);
    return { name, kind, meaning, doubt, forms: name === first ? others : [first, ...others] };
  });

const EVERY_GAME = jargon({
  GM: 'The game master: the person who runs the game, and plays everyone but the players’ characters.',
  NPC: 'A non-player character: anyone in the story whom the GM plays.',
  'house rule': 'A change that your GM has made to the book’s rules, for this campaign.',
  mulligan: 'A second try at a roll, of which your GM may allow each player a few.',
  'stand-in': 'A table that Muster wrote itself, because it does not have the game’s own.',
  'Dice notation|1d4|1d6|1d8|1d10|1d12|1d20|1d100|2d6|3d6|2d8|2d10|3d4|3d8':
    'The first number is how many dice to roll and the second is their sides, so 2d6 is two ordinary dice added up.',
});

/** A system's `glossary`, with the words that every game shares. */
export const glossaryOf = <Tables extends object>(
  parts: (tables: Tables) => Term[][],
): ((tables: Tables) => Term[]) => memo((tables: Tables) => [...parts(tables).flat(), ...EVERY_GAME]);
