import type { NameStyle } from '@/lib/engine/system';
import { GAME_LIMITS, LIMITS } from '@/lib/limits';
import { counted } from '@/lib/words';
import { Mistake } from './mistake';
import { itemsIn, name, namedIn, read, type Part } from './parts';

const MOST_PARTS = 4;

/** A name is one entry from each list, with spaces between. */
export function readNames(part: Part): NameStyle | undefined {
  const parts = Array.isArray(part.value) ? [part] : namedIn(part, 'list of names', MOST_PARTS);
  const lists = parts.map((list) => {
    const items = itemsIn(list);
    if (items.length === 0 || items.length > GAME_LIMITS.list)
      throw new Mistake(`A list has from 1 to ${counted(GAME_LIMITS.list, 'name')}.`, list.path);
    return items.map((item) => read(name, item));
  });
  const style = lists.flatMap((list, place) => (place > 0 ? [[' '], list] : [list]));
  const longest = style.reduce((sum, list) => sum + Math.max(...list.map(({ length }) => length)), 0);
  if (longest > LIMITS.name)
    throw new Mistake(
      `These could make a name of more than ${counted(LIMITS.name, 'character')}.`,
      part.path,
    );
  return style.length > 0 ? style : undefined;
}
