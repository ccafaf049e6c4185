import { hash } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import type { Dossier } from '@/lib/engine/view';
import type { LogLine } from '@/lib/engine/view/log';
import type { Entry } from '@/lib/ledger/entries';
import { storedText } from './ledgers';

type Past = Pick<Dossier, 'log' | 'ledger'>;

export interface Bookmarked {
  /** Stands for the whole log and ledger. A client that sends it back need not be sent them again. */
  bookmark?: string;
  /** Set when `log` and `ledger` hold only what follows the bookmark that the client sent. */
  abridged?: true;
}

/** The digest of a ledger and its log up to an entry, with what it was last worked out from. */
const digests = new WeakMap<Entry, { before: string; line: LogLine | undefined; digest: string }>();

function digestWith(before: string, entry: Entry, line: LogLine | undefined): string {
  const known = digests.get(entry);
  if (known?.before === before && (known.line === line || isDeepStrictEqual(known.line, line)))
    return known.digest;
  const digest = hash('sha256', before + storedText(entry) + JSON.stringify(line), 'base64url');
  digests.set(entry, { before, line, digest });
  return digest;
}

/**
 * Leaves out the part that the client has. A bookmark is a digest of all that part, and not the ledger's head:
 * a verdict rewords an old line of the log, and a row edited in the database must reach the browser's check.
 */
export function abridge<View extends Past>(view: View, sent = ''): View & Bookmarked {
  const { log, ledger } = view;
  let digest = '';
  const upTo = ledger.map((entry, seq) => (digest = digestWith(digest, entry, log[seq])));
  const bookmarkAt = (length: number): string => `${length}.${upTo[length - 1]}`;
  const held = Number(/^\d*/.exec(sent));
  const bookmark = bookmarkAt(ledger.length);
  return held > 0 && held <= ledger.length && bookmarkAt(held) === sent
    ? { ...view, bookmark, abridged: true, log: log.slice(held), ledger: ledger.slice(held) }
    : { ...view, bookmark };
}
