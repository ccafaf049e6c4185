import type { Db } from '../../db/transact';
import { readCharacter } from '../character/stored-character';

/** A character as the database holds it now, whatever the server remembers of it. */
export const readAfresh = (db: Db, id: string): ReturnType<typeof readCharacter> =>
  readCharacter(db, id, { check: true });
