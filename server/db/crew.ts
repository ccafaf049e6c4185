import type { Queries } from './transact';

/** Makes a reaction and a command on its character take turns, so that none is left on a moment that has just gone. */
export async function lockCharacter(tx: Queries, id: string): Promise<void> {
  await tx.$executeRaw`UPDATE "Character" SET "sentBack" = "sentBack" WHERE "id" = ${id}`;
}
