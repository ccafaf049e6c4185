import { numberIn, type Life } from '@/lib/engine/life';
import { rowById } from '@/lib/engine/pack';
import type { Subject } from '@/lib/kit';
import type { House } from './house-rules';
import { plainText, type Die } from './notation';
import type { MicronautsPack, Species, Tables } from './pack/schema';

export type MicronautsLife = Life<MicronautsPack, House>;

/** A persona at any stage of its making. */
export type Persona = Subject<Tables>;

/** Rule 3.9. */
export const isBonus = (trait: string): boolean => ['species', 'calling', 'fate'].includes(trait);

export const traitName = (tables: Tables, id: string): string => rowById(tables.traits, id).name;

export const traitNames = (tables: Tables, ids: readonly string[]): string[] =>
  ids.map((id) => traitName(tables, id));

export const speciesOf = ({ values, tables }: Persona): Species | undefined =>
  tables.species.rows.find(({ id }) => id === values.species);

/** A trait's dice in the order that they are written. A 0 is a die that it lacks. */
export const diceOfSides = ([own = 0, racial = 0, species = 0]: readonly number[]): Die[] =>
  (
    [
      { sides: own, kind: 'ordinary' },
      { sides: racial, kind: 'racial' },
      { sides: species, kind: 'species' },
    ] satisfies Die[]
  ).filter(({ sides }) => sides > 0);

/** Rules 3.6 and 3.11: the sides of a trait's own die, its Racial die and the species die. */
export function traitSides(persona: Persona, id: string): number[] {
  const { values } = persona;
  const speciesDie = numberIn(values, 'die.species');
  if (id === 'species') return [0, 0, speciesDie];
  const takesIt = speciesOf(persona)?.speciesDie.includes(id);
  return [numberIn(values, `die.${id}`), numberIn(values, `racial.${id}`), takesIt ? speciesDie : 0];
}

export const traitDice = (persona: Persona, id: string): Die[] => diceOfSides(traitSides(persona, id));

/** Brings the notation of every trait up to date, since the species die reaches outside its own batch. */
export function writeTraits(life: Life<MicronautsPack>): void {
  for (const { id } of life.tables.traits.rows) {
    const text = plainText(traitDice(life, id));
    if (text) life.update(`trait.${id}`, text);
  }
}
