import { replayOf, type Character } from '@/lib/engine/character/character';
import { statesOf, tracksOf } from '@/lib/engine/play/condition';
import type { Actor, PlayRules } from '@/lib/engine/play/move';
import { withNames } from '@/lib/engine/play/names';
import { trackValue, type Track } from '@/lib/engine/play/track';
import {
  EMPTY_SHEET_CONTEXT,
  type SheetContext,
  type SheetItem,
  type SheetSection,
} from '@/lib/engine/sheet';
import type { SheetCopy } from './sheet-copy';

export const VITALS = 'Vitals';

function trackItem(track: Track, { play, names }: Actor): SheetItem {
  const { id, name, start, max, worst, note } = track;
  const value = trackValue(track, play);
  const item = { id, label: withNames(name, names), value, note };
  if (max === undefined) return { ...item, pencil: {} };
  const runsDown = worst ? worst === 'min' : start === max;
  const pencil = { boxes: max, crossed: runsDown ? max - value : value };
  return { ...item, value: `${value} of ${max}`, cell: value, pencil };
}

function vitalItems(rules: PlayRules | undefined, actor: Actor): SheetItem[] {
  const states = statesOf(rules, actor).map(({ name }) => name);
  const purses = (rules?.condition ?? []).flatMap((part) => part.belongings?.(actor).money ?? []);
  return [
    ...tracksOf(rules, actor).flatMap((track) => (track.hidden ? [] : trackItem(track, actor))),
    ...purses.map(({ name, words }) => ({ id: 'cash', label: name, value: words, pencil: {} })),
    ...(states.length > 0 ? [{ id: 'state', label: 'State', value: states.join(', ') }] : []),
  ];
}

/** A vital takes the place of the sheet's own item for it, with that item's note and its mark of a GM's change. */
function sectionsWith(sections: readonly SheetSection[], vitals: readonly SheetItem[]): SheetSection[] {
  const own = sections.flatMap(({ items }) => items);
  const items = vitals.map((item) => {
    const same = own.find(({ vital }) => vital === item.id);
    return same ? { ...item, id: same.id, from: same.from, note: item.note ?? same.note } : item;
  });
  const moves = ({ vital }: SheetItem): boolean => vitals.some(({ id }) => id === vital);
  const place = sections.findIndex(({ column }) => column);
  return sections
    .map((section) =>
      section.items.some(moves)
        ? {
            ...section,
            items: section.items.filter((item) => !moves(item)),
            inVitals: section.items.filter(moves),
          }
        : section,
    )
    .toSpliced(Math.max(0, place), 0, { title: VITALS, layout: 'facts', items });
}

/** A page has live vitals beside the sheet. A copy has none, so a finished character's are written into it. */
export function withVitals(
  copy: SheetCopy,
  character: Character,
  context: SheetContext & Pick<Actor, 'partyPlay'> = EMPTY_SHEET_CONTEXT,
): SheetCopy {
  const { life, prompt } = replayOf(character);
  if (prompt) return copy;
  const { values, tables, house } = life;
  const actor = { ...context, id: copy.lastEntry.character, name: copy.name, values, tables, house };
  const { sections } = copy.sheet;
  const drawn = sections.flatMap(({ layout, items }) => (layout === 'tracks' ? items : []));
  // A sheet's own track has the id of its total, with dots. A GM's counter of the same name is another track.
  const items = vitalItems(character.standing.game.system.play, actor).filter(
    ({ id }) => !drawn.some((item) => item.id === id.replace('/', '.')),
  );
  if (items.length === 0) return copy;
  return { ...copy, sheet: { ...copy.sheet, sections: sectionsWith(sections, items) } };
}
