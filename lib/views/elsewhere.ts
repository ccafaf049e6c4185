// Separate from log.ts, so that a page can use it without loading the engine.

/** Stands in a line for every member id from before the character was brought in. No member can have it. */
export const ELSEWHERE = '(elsewhere)';

export const isElsewhere = ({ by }: { by: string }): boolean => by === ELSEWHERE;
