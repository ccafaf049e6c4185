import { rowById, type Table } from '@/lib/engine/pack';
import { memo } from '@/lib/memo';

/** A row of a pack's table. `off` means that the GM has barred it. */
export interface Named {
  id: string;
  name: string;
  off?: boolean;
}

/** "Piloting (Ground)" has the id `piloting-ground`, and "Laser/stun pistol" `laser-stun-pistol`. */
export const named = (name: string): { id: string; name: string } => ({
  id: name
    .toLowerCase()
    .replace(/[(),’]/g, '')
    .replace(/[ /]/g, '-'),
  name,
});

/** One of the single numbers that a pack keeps in its table `figures`. */
export const figure = <Id extends string>(
  { figures }: { figures: Table<{ id: Id; value: number }> },
  id: NoInfer<Id>,
): number => rowById(figures, id).value;

/** Looks rows up by an id that the pack's schema, or a prompt's validator, has already checked. */
export function finder<Tables extends object, Row extends { id: string }>(
  rows: (tables: Tables) => readonly Row[],
): (tables: Tables, id: string) => Row {
  const index = memo((tables: Tables) => new Map(rows(tables).map((row) => [row.id, row])));
  return (tables, id) => {
    const row = index(tables).get(id);
    if (!row) throw new Error(`The pack has no row "${id}"`);
    return row;
  };
}

/** "Pilot, Gunnery". */
export const namesOf = (rows: readonly Named[]): string => rows.map(({ name }) => name).join(', ');

/** The parts that are there, with commas between them. Undefined if there are none. */
export const joined = (...parts: (string | number | false | undefined)[]): string | undefined =>
  parts.filter(Boolean).join(', ') || undefined;

/** The rows that the GM has not barred. */
export const inPlay = <Row extends Named>(rows: readonly Row[]): Row[] => rows.filter(({ off }) => !off);

export const byName = (a: Named, b: Named): number => (a.name < b.name ? -1 : 1);

/** The rows that share the highest score. */
export function bestOf<Row>(rows: readonly Row[], score: (row: Row, place: number) => number): Row[] {
  const scores = rows.map(score);
  const best = Math.max(...scores);
  return rows.filter((_, place) => scores[place] === best);
}
