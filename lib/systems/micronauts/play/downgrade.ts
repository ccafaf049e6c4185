import { numberIn } from '@/lib/engine/life';
import type { Move } from '@/lib/engine/play/move';
import type { SheetContext } from '@/lib/engine/sheet';
import { withoutDice } from '@/lib/kit';
import { plainText } from '../notation';
import type { Tables } from '../pack/schema';
import { traitDice, traitName, type Persona } from '../persona';

const DOWNGRADES = 'fate-downgrades';

function lowered(tables: Tables, sides: number, steps: number): number {
  const row = tables.downgrades.rows.find(({ from }) => from === sides);
  return row && steps > 0 ? lowered(tables, row.to, steps - 1) : sides;
}

/** Fate's own die and its Racial die fall together. The species die belongs to Species, and stays. */
function downgraded({ values, tables }: Persona, steps: number): Persona {
  const dice = ['die.fate', 'racial.fate'].map(
    (id) => [id, lowered(tables, numberIn(values, id), steps)] as const,
  );
  return { values: { ...values, ...Object.fromEntries(dice) }, tables };
}

/** The persona as play has left it. */
export const afterDowngrades = (persona: Persona, play: SheetContext['play']): Persona =>
  downgraded(persona, play[DOWNGRADES] ?? 0);

/** Ruling 6. Takes the persona after any earlier downgrades. */
export function downgradeFate(persona: Persona & { id: string }): Move {
  const fate = traitName(persona.tables, 'fate');
  const before = plainText(traitDice(persona, 'fate'));
  const after = plainText(traitDice(downgraded(persona, 1), 'fate'));
  const title = `Downgrade ${fate}`;
  return {
    id: 'downgrade-fate',
    title,
    help: 'For when someone whom this persona swore to guard is killed.',
    gmOnly: true,
    closed: before === after ? `${fate} is at ${before}, and can fall no further.` : undefined,
    fields: [],
    plan: () =>
      withoutDice(title, {
        result: `${fate} falls from ${before} to ${after}`,
        tone: 'bad',
        changes: [{ character: persona.id, id: DOWNGRADES, amount: 1 }],
      }),
  };
}
