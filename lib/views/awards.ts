import { awardKind } from '@/lib/engine/awards';
import { replayOf, type Character, type Phase } from '@/lib/engine/character/character';
import { underWay } from '@/lib/engine/character/phase';
import type { Sheet, SheetContext } from '@/lib/engine/sheet';
import type { EntryOf } from '@/lib/ledger/entries';
import { counted } from '@/lib/words';
import { sheetChanges, type SheetChange } from './sheet-changes';

/** "3 XP", or "Die step: Strength (house rule)". */
export function awardInWords(character: Character, { award, amount, of }: EntryOf<'award'>): string {
  const kind = awardKind(character.standing.game.system, award);
  if (!kind) return 'An award';
  const option = kind.options?.(replayOf(character).life).find(({ id }) => id === of)?.label;
  const size =
    kind.inWords?.(amount) ??
    (kind.amount && counted(amount, kind.amount.one ?? kind.amount.unit, kind.amount.unit));
  const words = option ? `${kind.name}: ${option}${size ? `, ${size}` : ''}` : (size ?? kind.name);
  return kind.rule ? words : `${words} (house rule)`;
}

/** Growth that has not been approved yet. */
export interface PhaseView {
  status: Phase['status'];
  /** What it plays, in words. */
  awards: string[];
  /** How its sheet differs from the approved one, so far. */
  changes: SheetChange[];
}

export function phaseViewOf(character: Character, context: SheetContext): PhaseView | undefined {
  const { phase } = character;
  const open = underWay(character);
  if (!phase || open === character) return undefined;
  const sheetOf = (state: Character): Sheet => {
    const { values, tables } = replayOf(state).life;
    return state.standing.game.system.sheet(values, tables, context);
  };
  return {
    status: phase.status,
    awards: phase.standing.growth?.awards.map((entry) => awardInWords(character, entry)) ?? [],
    changes: sheetChanges(sheetOf(character), sheetOf(open)),
  };
}
