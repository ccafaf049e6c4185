import type { EntryBody, EntryOf } from '@/lib/ledger/entries';
import { Refusal } from '@/lib/refusal';
import type { System } from './system';

const startingKind = ({ awards }: System) => awards?.find(({ starting }) => starting);

/** The highest level that a character can start at. A game without levels has none. */
export const topLevelOf = (system: System): number | undefined => startingKind(system)?.amount?.max;

export function checkStartingLevel(system: System, level: number): void {
  const top = topLevelOf(system);
  if (level === 1) return;
  if (top === undefined) throw new Refusal(`${system.name} has no levels.`);
  if (!Number.isInteger(level) || level < 1 || level > top)
    throw new Refusal(`A starting level is a whole number from 1 to ${top}.`);
}

/** The award that follows the opening of a ledger, for a character who starts above level 1. */
export function startingAwards(system: System, level = 1): EntryBody<EntryOf<'award'>>[] {
  checkStartingLevel(system, level);
  const kind = startingKind(system);
  return kind && level > 1 ? [{ kind: 'award', award: kind.id, amount: level, order: 'start' }] : [];
}
