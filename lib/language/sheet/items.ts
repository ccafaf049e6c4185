import type { SheetItem } from '@/lib/engine/sheet';
import { byName, times } from '@/lib/kit';
import { signed } from '@/lib/words';
import { idOf } from '../ids';
import type { GameTrait, Row, Scope, Value } from '../model';
import { listOf, modifierOf, valueOf, wordsIn, wordsOf } from '../values';
import type { GameSection, Line } from './layout';

// What one line of a layout comes to, for one character.

/** A level is drawn as pips if it can go no higher than this. */
const MOST_PIPS = 6;

function scoreItem(
  trait: GameTrait,
  item: SheetItem,
  score: number,
  scope: Scope,
  layout: GameSection['layout'],
): SheetItem {
  const { show, modifier, max = Infinity } = trait;
  const hasPips = layout === 'levels' && !show && score >= 0 && max <= MOST_PIPS;
  return {
    ...item,
    value: hasPips ? score : show ? scope.scoring(score, show) : wordsOf(score),
    cell: score,
    ...(hasPips && { max }),
    ...(modifier && { note: signed(modifierOf(trait, score, scope)) }),
  };
}

/** A score that has yet to be set keeps its place, and a skill that has yet to be gained has none. */
function rowItems(
  { trait, valueId: id = '' }: Row,
  label: string,
  scope: Scope,
  layout: GameSection['layout'],
): SheetItem[] {
  const score = scope.values[id];
  if (trait && typeof score === 'number') return [scoreItem(trait, { id, label }, score, scope, layout)];
  return trait?.untrained === undefined ? [{ id, label }] : [];
}

function valueItems(item: SheetItem, value: Value, scope: Scope): SheetItem[] {
  const text = wordsIn(value, scope);
  return text ? [{ ...item, value: text, ...(typeof value === 'number' && { cell: value }) }] : [];
}

/** Each thing once, with how many are held. */
export function thingItems(trait: GameTrait, scope: Scope): SheetItem[] {
  const counts = new Map<Row, number>();
  for (const row of listOf(valueOf(trait, scope), scope) as Row[])
    counts.set(row, (counts.get(row) ?? 0) + 1);
  return [...counts].map(([{ name }, count]) => ({ id: trait.id, label: times(name, count) }));
}

/** For any line but a list's. */
export function itemsOf({ label, shows }: Line, scope: Scope, layout: GameSection['layout']): SheetItem[] {
  // No id in `values` has a slash.
  if (typeof shows === 'function')
    return valueItems({ id: `line/${idOf(label)}`, label }, shows(scope), scope);
  if (shows.kind === 'row') return rowItems(shows, label, scope, layout);
  const { id, holds, rows, untrained } = shows;
  if (holds === 'each')
    return (untrained === undefined ? rows : rows.toSorted(byName)).flatMap((row) =>
      rowItems(row, row.name, scope, layout),
    );
  if (holds === 'number' && !(id in scope.values)) return layout === 'scores' ? [{ id, label }] : [];
  const value = valueOf(shows, scope);
  return typeof value === 'number'
    ? [scoreItem(shows, { id, label }, value, scope, layout)]
    : valueItems({ id, label }, value, scope);
}
