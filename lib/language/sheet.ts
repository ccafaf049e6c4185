import {
  EMPTY_SHEET_CONTEXT,
  type Sheet,
  type SheetContext,
  type SheetItem,
  type SheetSection,
} from '@/lib/engine/sheet';
import { byName, times } from '@/lib/kit';
import type { Values } from '@/lib/ledger/file';
import { signed } from '@/lib/words';
import type { WrittenGame } from './game';
import { scoreInWords, shown } from './kit-traits';
import type { GameTrait, Row, Scope } from './model';
import { sheetPlay } from './play/on-sheet';
import { listOf, modifierOf, valueOf, wordsOf } from './values';

function scoreItem(trait: GameTrait, id: string, label: string, score: number, scope: Scope): SheetItem {
  return {
    id,
    label,
    value: scoreInWords(trait, score),
    cell: score,
    note: trait.modifier && signed(modifierOf(trait, score, scope)),
  };
}

function itemsOf(trait: GameTrait, scope: Scope): SheetItem[] {
  const { id, name, holds } = trait;
  if (holds === 'each') {
    const isSkills = trait.untrained !== undefined;
    return (isSkills ? trait.rows.toSorted(byName) : trait.rows).flatMap(({ valueId = '', name: label }) => {
      const score = scope.values[valueId];
      return typeof score === 'number'
        ? scoreItem(trait, valueId, label, score, scope)
        : isSkills
          ? []
          : { id: valueId, label };
    });
  }
  const value = valueOf(trait, scope);
  if (holds === 'list') {
    const held = listOf(value, scope) as Row[];
    return [...new Set(held)].map((row) => ({
      id,
      label: times(row.name, held.filter((each) => each === row).length),
    }));
  }
  if (typeof value === 'number') return [scoreItem(trait, id, name, value, scope)];
  return wordsOf(value) ? [{ id, label: name, value: wordsOf(value) }] : [];
}

export function sheetOf(
  game: WrittenGame,
  approved: Values,
  context: SheetContext = EMPTY_SHEET_CONTEXT,
): Sheet {
  const play = sheetPlay(game, approved, context);
  const [{ names, writings }, { texts }, { values }] = [game, context, play];
  const items = (trait: GameTrait): SheetItem[] =>
    shown(values, (scope) => itemsOf(trait, scope), [{ id: trait.id, label: trait.name, value: '?' }]);
  const traits = names.traits.filter(({ hidden }) => !hidden);
  const many = traits.filter(({ holds }) => holds === 'each' || holds === 'list');
  const sections = many.map((trait): SheetSection => {
    const layout = trait.holds === 'list' ? 'tags' : trait.untrained === undefined ? 'scores' : 'levels';
    return {
      title: trait.name,
      layout,
      items: play.linesOf(trait) ?? items(trait),
      ...(play.linesOf(trait) && { gear: true }),
    };
  });
  const written = [...writings.values()].flatMap(({ id, label }) =>
    texts[id] ? { id, label, value: texts[id] } : [],
  );
  const chosen = traits.filter(({ holds }) => holds === 'one').flatMap(items);
  return play.withRolls({
    headline: chosen.map(({ value }) => value).join(', '),
    sections: [
      {
        title: 'Record',
        layout: 'facts',
        items: traits.filter((trait) => !many.includes(trait)).flatMap(items),
      },
      ...sections,
      { title: 'In their own words', layout: 'prose', items: written },
    ],
  });
}
