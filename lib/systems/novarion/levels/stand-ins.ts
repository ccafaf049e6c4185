import type { Table } from '@/lib/engine/pack';
import { classOf } from '../rules/perks';
import type { Subject } from '../rules/traits';
import { levelOf } from './table';

const SUNBLADE: Table = {
  title: 'The Sunblade’s later levels',
  source: 'stand-in',
  rows: [],
  note: 'Muster does not have the Sunblade’s later powers, so it counts them for you and the GM to agree on. All else rises as for any class.',
};

const JUDICATOR: Table = {
  title: 'The Judicator’s later levels',
  source: 'stand-in',
  rows: [],
  note: 'The author’s class is not available. Muster’s gains its extra hit point at every level, and all else rises as for any class.',
};

/** For a class whose later levels are not known. */
export function standInFor(subject: Subject): Table | undefined {
  const row = classOf(subject);
  if (row?.sacredSkill) return SUNBLADE;
  return row?.id === 'judicator' ? JUDICATOR : undefined;
}

/** The mark that a level’s prompts carry, if any. */
export function tablesFor(subject: Subject): Table[] {
  const standIn = standInFor(subject);
  return standIn ? [standIn] : [];
}

/** One at each even level. A partial Sunblade counts as half their level, rounded up. */
export function sunbladePowers(subject: Subject): number {
  const row = classOf(subject);
  const level = row?.partials ? Math.ceil(levelOf(subject) / 2) : levelOf(subject);
  return row?.sacredSkill ? Math.floor(level / 2) : 0;
}
