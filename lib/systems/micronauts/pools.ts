import type { Facts } from '@/lib/engine/figures';
import { written, type Die } from './notation';
import type { Tables } from './pack/schema';
import { traitDice, traitNames, type Persona } from './persona';

const isSpecies = ({ kind }: Die): boolean => kind === 'species';

/** Largest first and the species die last. Of two like dice, the Racial one comes second. */
export const inPoolOrder = (dice: readonly Die[]): Die[] =>
  dice.toSorted(
    (a, b) =>
      Number(isSpecies(a)) - Number(isSpecies(b)) ||
      b.sides - a.sides ||
      Number(a.kind === 'racial') - Number(b.kind === 'racial'),
  );

/** Rule 3.9: a pool never counts the species die twice. */
export function poolDice(persona: Persona, traits: readonly string[]): Die[] {
  const dice = traits.flatMap((id) => traitDice(persona, id));
  const speciesDie = dice.findIndex(isSpecies);
  return inPoolOrder(dice.filter((die, place) => !isSpecies(die) || place === speciesDie));
}

export const poolName = (tables: Tables, traits: readonly string[]): string =>
  traitNames(tables, traits).join('-');

/** The usual pools, with the dice that have been placed so far. */
export const usualPools = (persona: Persona): Facts => ({
  kind: 'facts',
  title: persona.tables.pools.title,
  note: 'You roll a pool and keep its highest die.',
  rows: persona.tables.pools.rows.map(({ traits }) => ({
    label: poolName(persona.tables, traits),
    value: 'No dice yet',
    ...written(poolDice(persona, traits)),
  })),
});
