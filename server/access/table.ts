import type { Prisma } from '../db/generated/client';
import { NOT_NPC, SEATED } from './seats';

/** The statuses of the characters that are, or may yet be, in the crew. */
export const LIVING = ['draft', 'submitted', 'approved'];

export const ALIVE = { status: { in: LIVING }, dead: false };

/** Selects the lives that ended in death before they could be played. */
export const DIED_IN_SERVICE = { status: 'draft', dead: true };

/** Those of them that are among the attempts that count for a member. They use up none. */
export const diedOf = (openerId: string, uncounted: number): Prisma.CharacterWhereInput => ({
  openerId,
  uncounted,
  ...DIED_IN_SERVICE,
});

const PLAYERS = { ...NOT_NPC, owner: { role: 'player', ...SEATED } };

/** Selects the characters that take part in an open table. A GM's own are never among them, nor are NPCs. */
export const AT_TABLE = { ...PLAYERS, ...ALIVE };

/** The table also shows a death, until its player has another character. */
export const ON_SHOW = {
  ...PLAYERS,
  OR: [ALIVE, { ...DIED_IN_SERVICE, owner: { characters: { none: ALIVE } } }],
};
