import type { Seat } from '../../access/seats';
import type { Runtime } from '../../runtime';

/** What a procedure's middleware has authorised: this seat, at this character. */
export interface CommandContext {
  runtime: Runtime;
  seat: Seat;
  characterId: string;
  bookmark?: string;
  /** For a command that is sent again: the ledger's head when it was first sent. It does nothing on any other. */
  ifHead?: string;
}
