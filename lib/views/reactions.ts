export const REACTIONS = ['cheer', 'laugh', 'wow', 'ouch'] as const;

export type Reaction = (typeof REACTIONS)[number];

/** A member's one reaction to a moment. Null takes it back. */
export interface ReactionUpdate {
  characterId: string;
  seq: number;
  memberId: string;
  reaction: Reaction | null;
}
