import type { Db } from '../../db/transact';
import { readCharacter } from '../character-views';
import { checkStored } from '../ledgers';

/** A character as the database holds it now, whatever the server remembers of it. */
export async function readAfresh(db: Db, id: string): ReturnType<typeof readCharacter> {
  const select = { id: true, length: true, head: true };
  await checkStored(db, await db.ledger.findUniqueOrThrow({ where: { id }, select }));
  return readCharacter(db, id);
}
