import { createHash } from 'node:crypto';
import type { Dossier } from '@/lib/engine/view';
import { storedText } from './ledgers';

type Past = Pick<Dossier, 'log' | 'ledger'>;

export interface Bookmarked {
  /** Stands for the whole log and ledger. A client that sends it back need not be sent them again. */
  bookmark?: string;
  /** Set when `log` and `ledger` hold only what follows the bookmark that the client sent. */
  abridged?: true;
}

/**
 * Leaves out the part that the client has. A bookmark is a digest of all that part, and not the ledger's head:
 * a verdict rewords an old line of the log, and a row edited in the database must reach the browser's check.
 */
export function abridge<View extends Past>(view: View, sent = ''): View & Bookmarked {
  const { log, ledger } = view;
  const texts = ledger.map((entry, seq) => storedText(entry) + JSON.stringify(log[seq]));
  const hash = createHash('sha256');
  const readOn = (from: number, to: number): string =>
    `${to}.${hash.update(texts.slice(from, to).join('')).copy().digest('base64url')}`;
  const held = Number(/^\d*/.exec(sent));
  const current = readOn(0, held) === sent;
  const bookmark = readOn(held, ledger.length);
  return current
    ? { ...view, bookmark, abridged: true, log: log.slice(held), ledger: ledger.slice(held) }
    : { ...view, bookmark };
}
