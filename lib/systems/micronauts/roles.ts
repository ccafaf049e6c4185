import type { Subject } from '@/lib/kit';
import type { Texts } from '@/lib/ledger/file';
import type { Row, Tables } from './pack/schema';

/** Calling and Fate are chosen and used alike, so the code calls either a role. */
export const ROLES = ['calling', 'fate'] as const;

export type RoleId = (typeof ROLES)[number];

/** Ruling 4: the value of a Calling or Fate that the player wrote. */
export const OWN = 'own';

export interface Role {
  name: string;
  /** When its dice join a pool. */
  applies: string;
  own: boolean;
  moves: Row<'callings'>['move'][];
}

export const listOf = (tables: Tables, role: RoleId): Tables['callings'] =>
  role === 'calling' ? tables.callings : tables.fates;

export const ownStep = (role: RoleId): string => `${role}/own`;

export const ownTextIds = (role: RoleId): { name: string; applies: string } => ({
  name: `${role}/name`,
  applies: `${role}/applies`,
});

function ownRole(role: RoleId, texts: Texts): Role {
  const ids = ownTextIds(role);
  return {
    name: texts[ids.name]?.trim() || `Unnamed ${role === 'calling' ? 'Calling' : 'Fate'}`,
    applies: texts[ids.applies]?.trim() || 'When the player and the GM agree that it does.',
    own: true,
    moves: [],
  };
}

/** Nothing, until it has been chosen. */
export function roleOf({ values, tables }: Subject<Tables>, role: RoleId, texts: Texts): Role | undefined {
  if (values[role] === OWN) return ownRole(role, texts);
  const row = listOf(tables, role).rows.find(({ id }) => id === values[role]);
  if (!row) return undefined;
  const label = row.labels.find(({ id }) => id === values[`${role}-label`]);
  return {
    name: (label ?? row).name,
    applies: label?.note ? `${row.applies} ${label.note}` : row.applies,
    own: false,
    moves: [row.move, label?.move],
  };
}
