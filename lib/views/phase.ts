import { replayOf, type Character, type Phase } from '@/lib/engine/character/character';
import { underWay } from '@/lib/engine/character/phase';
import type { Sheet, SheetContext } from '@/lib/engine/sheet';
import { awardInWords } from './awards';
import { interventionsOf } from './sheet';
import { sheetChanges, type SheetChange } from './sheet-changes';

/** Growth that has not been approved yet. */
export interface PhaseView {
  status: Phase['status'];
  /** What it plays, in words. */
  awards: string[];
  /** How its sheet differs from the approved one, so far. */
  changes: SheetChange[];
  /** A sentence for each of its rulings and typed rolls. */
  interventions: string[];
}

export function phaseViewOf(character: Character, context: SheetContext): PhaseView | undefined {
  const { phase } = character;
  const open = underWay(character);
  if (!phase || open === character) return undefined;
  const sheetOf = (state: Character): Sheet => {
    const { values, tables } = replayOf(state).life;
    return state.standing.game.system.sheet(values, tables, context);
  };
  const sealed = interventionsOf(character);
  return {
    status: phase.status,
    awards: phase.standing.growth?.awards.map((entry) => awardInWords(character, entry)) ?? [],
    interventions: interventionsOf(open).filter((sentence) => !sealed.includes(sentence)),
    changes: sheetChanges(sheetOf(character), sheetOf(open)),
  };
}
