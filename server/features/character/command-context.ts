import type { Seat } from '../../access/seats';
import type { Runtime } from '../../runtime';

/** What a procedure's middleware has authorised: this seat, at this character. */
export interface CommandContext {
  runtime: Runtime;
  seat: Seat;
  characterId: string;
  bookmark?: string;
}
