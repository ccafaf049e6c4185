import type { ItemRoll, Sheet, SheetContext, SheetItem, SheetSection } from '@/lib/engine/sheet';
import { rowIdOf, times, withNames, type Thing } from '@/lib/kit';
import type { Values } from '@/lib/ledger/file';
import type { WrittenGame } from '../game';
import type { GameTrait, Row } from '../model';
import type { Watcher } from '../run';
import { listFor } from './gear';
import { Present } from './present';
import type { GameRoll } from './rolls';

/** What play adds to a sheet. */
export interface SheetPlay {
  /** With the present money and gear. Wounds are among the vitals, and not here. */
  values: Values;
  isMoney(trait: GameTrait): boolean;
  /** Nothing, for a trait that is not gear. The first that is has the things that no list holds. */
  linesOf(trait: GameTrait): SheetItem[] | undefined;
  /** Lets a tap roll a score, and gives a section to each roll that is made with a thing. */
  withRolls(sheet: Sheet): Sheet;
}

interface Tap {
  row: Row;
  roll: ItemRoll;
  damage?: string;
}

/** The roll's own button tells of a fault. */
const tapsOf = (present: Present, { id, form: formOf, damage }: GameRoll): Tap[] =>
  present.attempt(
    (scope) => {
      const form = formOf(scope);
      return (form.closed ? [] : form.rows).map((row) => ({
        row,
        roll: { move: id, choices: form.usual(row) },
        damage: damage?.(scope),
      }));
    },
    () => [],
  );

export function sheetPlay(
  game: WrittenGame,
  values: Values,
  { play, names }: SheetContext,
  watcher?: Watcher,
): SheetPlay {
  const { gear, rolls } = game.play;
  // A sheet may be of a life that is dead or unfinished, so what play's formulas meet there is no fault of the game.
  const present = new Present(game, { values, play }, { worked: watcher?.worked });
  const lineOf = (id: string, { name, count, note }: Thing): SheetItem => ({
    id,
    label: times(withNames(name, names), count),
    ...(note && { note }),
  });
  return {
    values: present.owning,
    isMoney: (trait) => trait === gear.money,
    linesOf: (trait) =>
      gear.lists.includes(trait)
        ? present.things
            .filter(({ id }) => (listFor(gear, rowIdOf(id)) ?? gear.lists[0]) === trait)
            .map((thing) => lineOf(trait.id, thing))
        : undefined,
    withRolls(sheet) {
      const byScore = new Map<string, ItemRoll>();
      const added = (values.dead ? [] : rolls).map((each): SheetSection => {
        const taps = tapsOf(present, each);
        for (const { row, roll } of taps)
          if (row.valueId && !byScore.has(row.valueId)) byScore.set(row.valueId, roll);
        const things = taps.some(({ row }) => row.valueId) || !each.damage ? [] : taps;
        const items = things.map(({ row, roll, damage }) => ({
          id: '',
          label: row.name,
          value: damage,
          roll,
        }));
        return { title: each.title, layout: 'facts', items, glossary: true };
      });
      const loose = gear.lists.length > 0 ? [] : present.things.map((thing) => lineOf('gear', thing));
      const rolled = sheet.sections.map((section) => ({
        ...section,
        items: section.items.map((item) =>
          byScore.has(item.id) ? { ...item, roll: byScore.get(item.id) } : item,
        ),
      }));
      const more = [...added, { title: 'Belongings', layout: 'tags' as const, items: loose }];
      const prose = rolled.findLastIndex(({ layout }) => layout !== 'prose') + 1;
      const atHand = [...added, ...rolled].filter(({ items }) => items.some(({ roll }) => roll));
      return {
        ...sheet,
        sections: rolled.toSpliced(prose, 0, ...more.filter(({ items }) => items.length > 0)),
        atHand: [...new Set(atHand.map(({ title }) => title))],
      };
    },
  };
}
