import type { Hope } from '@/lib/kit';
import { counted, quoted } from '@/lib/words';
import { idOf } from '../ids';
import { at, Mistake } from '../mistake';
import type { Row } from '../model';
import type { Names } from '../names';
import { itemsIn, type Part } from '../parts';

export interface GameHope extends Hope {
  /** The first makes it true, and the others go well with it. */
  rows: [Row, ...Row[]];
}

const MOST_NAMED = 10;

/** The row, and every row that is reached from it. */
function spread(row: Row, next: (row: Row) => readonly Row[]): Row[] {
  const found = new Set([row]);
  for (const each of found) for (const other of next(each)) found.add(other);
  return [...found];
}

export const membersOf = (row: Row): Row[] => spread(row, ({ includes }) => includes);

/** A group is a way to any skill in it, and any of its skills will do for a group. */
const kinOf = (row: Row): string[] =>
  [...membersOf(row), ...spread(row, ({ within }) => within)].map(({ id }) => id);

export function readHope(part: Part & { name: string }, names: Names): GameHope {
  const items = part.value === null ? [] : itemsIn(part);
  if (items.length > MOST_NAMED) throw new Mistake(`A hope names at most ${counted(MOST_NAMED, 'thing')}.`);
  const [main, ...others] = items.map(({ value, path }) => {
    const row = at(path, () => names.get(String(value)));
    if (row.kind === 'row' && row.trait) return row;
    throw new Mistake(
      `${quoted(String(value))} is not a skill, a score or another row that a trait holds.`,
      path,
    );
  });
  if (!main)
    throw new Mistake('Name the skill that makes this hope true, and then any that go well with it.');
  const id = idOf(part.name.replace(/^(an?|the) /i, ''));
  return { id, name: part.name, rows: [main, ...others], skills: kinOf(main), also: others.flatMap(kinOf) };
}
