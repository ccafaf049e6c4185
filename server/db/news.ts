import type { CrewUpdate } from '@/lib/views/crew-updates';
import type { Sql } from './direct';

/** One process's word on whether a user is at a campaign's table. If it `asks`, the others say who is with them. */
export interface PresenceNews {
  scope: 'presence';
  process: string;
  campaignId: string;
  userId: string;
  here: boolean;
  asks: boolean;
}

/** What a write has changed. Who may hear of it is decided once it is committed, in server/live. */
export type News =
  /** A user's own sessions or seats, which they may just have lost. */
  | { scope: 'user'; userId: string }
  /** What waits for one user, such as comments, of which nobody else may hear. */
  | { scope: 'inbox'; userId: string }
  /** `gmsOnly` is for what players must not know has changed. */
  | { scope: 'campaign'; campaignId: string; gmsOnly?: boolean }
  | { scope: 'play' | 'pack' | 'hold'; campaignId: string }
  /** If the write added entries, `head` and `length` are those of the character's ledger after it. */
  | { scope: 'character'; campaignId: string; characterId: string; head?: string; length?: number }
  /** What play has changed of a character or, without one, of the party. */
  | { scope: 'condition'; campaignId: string; characterId?: string }
  /** For an open table. If it is `about` a character, it goes out only if that is a player's. */
  | ({ scope: 'crew'; campaignId: string; about?: string } & CrewUpdate)
  | PresenceNews;

/** Adds news to a transaction. It goes out if the transaction commits, and only then. */
export type Announce = (news: News) => void;

/** How a transaction's news reaches the processes that serve the database. */
export interface Relay {
  /** The statement that tells the other processes, on a database that can have any. */
  notify?(news: readonly News[]): Sql;
  /** Tells this process, after the commit. It never fails. */
  deliver(news: News): Promise<void>;
}
