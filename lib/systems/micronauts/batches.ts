import { memo, perRow } from '@/lib/memo';
import type { Species, Tables, Trait } from './pack/schema';

export interface Batch {
  id: Trait['batch'] | 'racial';
  name: string;
}

export const MAIN_BATCHES: readonly Batch[] = [
  { id: 'attributes', name: 'Attributes' },
  { id: 'talents', name: 'Talents' },
  { id: 'identity', name: 'Identity' },
];

export const BATCHES: readonly Batch[] = [...MAIN_BATCHES, { id: 'racial', name: 'Racial' }];

export const assignStep = ({ id }: Batch): string => `assign/${id}`;

export const dealStep = ({ id }: Batch): string => `deal/${id}`;

/** The id in `values` of the die that a batch gives a trait. */
export const dieId = (batch: Batch, trait: Trait): string =>
  `${batch.id === 'racial' ? 'racial' : 'die'}.${trait.id}`;

/** Smallest first. */
export const batchDice = (tables: Tables): number[] =>
  tables.dice.rows.map(({ sides }) => sides).sort((a, b) => a - b);

/** In the order of the table of traits. */
export const traitsOf = (tables: Tables, species: Species, { id }: Batch): Trait[] =>
  tables.traits.rows.filter((trait) =>
    id === 'racial' ? species.racial.includes(trait.id) : trait.batch === id,
  );

type Limitation = Species['limitations'][number];

export const boundInWords = ({ bound, sides }: Limitation): string => `at ${bound} D${sides}`;

/** Ruling 2: no limitation touches a Racial die. */
export const limitationsOn = (species: Species, batch: Batch, { id }: Trait): Limitation[] =>
  batch.id === 'racial' ? [] : species.limitations.filter(({ trait }) => trait === id);

export const breaks = (die: number, { bound, sides }: Limitation): boolean =>
  bound === 'least' ? die < sides : die > sides;

function orderings(dice: readonly number[], [limitations, ...later]: readonly Limitation[][]): number[][] {
  if (!limitations) return [[]];
  return [...new Set(dice)]
    .filter((die) => !limitations.some((limitation) => breaks(die, limitation)))
    .flatMap((die) => orderings(dice.toSpliced(dice.indexOf(die), 1), later).map((rest) => [die, ...rest]));
}

const arrangementsFor = perRow((tables: Tables, species: Species) =>
  memo((batch: Batch) =>
    orderings(
      batchDice(tables),
      traitsOf(tables, species, batch).map((trait) => limitationsOn(species, batch, trait)),
    ),
  ),
);

/** Every legal way to give a batch's dice to its traits, in lexicographic order. Like dice are not told apart. */
export const arrangements = (tables: Tables, species: Species, batch: Batch): number[][] =>
  arrangementsFor(tables, species)(batch);
