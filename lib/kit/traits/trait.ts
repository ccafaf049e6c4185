import type { Change, Life } from '@/lib/engine/life';
import type { Feature, Scale } from '@/lib/engine/measures';
import type { Pack } from '@/lib/engine/pack';
import type { Adjustable, Skill, System, Trend } from '@/lib/engine/system';
import type { HouseValues, Values } from '@/lib/ledger/file';

export type AnyTables = Pack['tables'];

/** A character to read from: a life under way, or a finished sheet. */
export interface Subject<Tables> {
  values: Values;
  tables: Tables;
}

/** What a trait gives to its system. `Traits` works it out from a declaration. */
export interface Trait<Tables extends AnyTables> {
  /** Its id in `values`, or what comes before the dot in its ids. One that is only measured needs none. */
  readonly id?: string;
  effect?(change: Change, tables: Tables): string | undefined;
  trend?(change: Change, tables: Tables): Trend;
  adjustable?(subject: Subject<Tables>): Adjustable[];
  /** Without it, the value is simply set. */
  adjust?(life: Life<Pack<Tables>>, id: string, value: number): void;
  scales?(tables: Tables): Scale[];
  features?(tables: Tables, house: HouseValues): Feature[];
  skills?(subject: Subject<Tables>): Skill[];
}

type Derived<Tables extends AnyTables> = Pick<
  System<Pack<Tables>>,
  'effect' | 'trend' | 'measures' | 'skills' | 'adjustments'
>;

/**
 * The members of a `System` that follow from its traits, which the lab and the GM see in this order. `recalculate`
 * wraps each of the GM's adjustments, in a game whose other values follow from them.
 */
export function fromTraits<Tables extends AnyTables>(
  traits: readonly Trait<Tables>[],
  recalculate = (_: Life<Pack<Tables>>, adjust: () => void): void => adjust(),
): Derived<Tables> {
  const byId = new Map(traits.map((trait) => [trait.id, trait]));
  const traitOf = (id: string): Trait<Tables> | undefined => byId.get(id.split('.')[0] ?? id);
  const skills = traits.find((trait) => trait.skills);
  return {
    effect: (change, tables) => traitOf(change.id)?.effect?.(change, tables),
    trend: (change, tables) => traitOf(change.id)?.trend?.(change, tables),
    measures: (tables, house) => ({
      scales: traits.flatMap((trait) => trait.scales?.(tables) ?? []),
      features: traits.flatMap((trait) => trait.features?.(tables, house) ?? []),
    }),
    skills: skills && ((values, tables) => skills.skills?.({ values, tables }) ?? []),
    adjustments: {
      offered: (values, tables) => traits.flatMap((trait) => trait.adjustable?.({ values, tables }) ?? []),
      apply(life, id, value) {
        const trait = traitOf(id);
        recalculate(life, () => (trait?.adjust ? trait.adjust(life, id, value) : life.set(id, value)));
      },
    },
  };
}
