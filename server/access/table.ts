import { NOT_NPC, SEATED } from './seats';

/** The statuses of the characters that are, or may yet be, in the crew. */
export const LIVING = ['draft', 'submitted', 'approved'];

/** Selects the characters that an open table shows. A GM's own are never among them, nor are NPCs. */
export const AT_TABLE = { ...NOT_NPC, status: { in: LIVING }, owner: { role: 'player', ...SEATED } };
