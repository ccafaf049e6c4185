import { hash } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import type { CharacterDetails } from '@/lib/views/character';
import type { LogLine } from '@/lib/views/log';
import type { Entry } from '@/lib/ledger/entries';
import { memo } from '@/lib/memo';
import { entryJson } from '../../db/ledgers';

type History = Pick<CharacterDetails, 'log' | 'ledger'>;

export interface Bookmarked {
  /** Stands for the whole log and ledger. A client that sends it back need not be sent them again. */
  bookmark?: string;
  /** Set when `log` and `ledger` hold only what follows the bookmark that the client sent. */
  abridged?: true;
}

/** An entry and its line, with the digest of the ledger and the log up to them. */
interface Link {
  entry: Entry;
  line: LogLine | undefined;
  digest: string;
}

/** By a ledger's first entry, as they were last worked out. */
const chainOf = memo<Entry, Link[]>(() => []);

function digestsOf({ log, ledger }: History): readonly Link[] {
  const chain = ledger[0] ? chainOf(ledger[0]) : [];
  const stale = chain.findIndex(
    ({ entry, line }, seq) =>
      entry !== ledger[seq] || !(line === log[seq] || isDeepStrictEqual(line, log[seq])),
  );
  if (stale >= 0) chain.length = stale;
  for (const entry of ledger.slice(chain.length)) {
    const line = log[chain.length];
    const text = (chain.at(-1)?.digest ?? '') + entryJson(entry) + JSON.stringify(line);
    chain.push({ entry, line, digest: hash('sha256', text, 'base64url') });
  }
  return chain;
}

/**
 * Leaves out the part that the client has. A bookmark is a digest of all that part, and not the ledger's head:
 * a verdict rewords an old line of the log, and a row edited in the database must reach the browser's check.
 */
export function abridge<View extends History>(view: View, sent = ''): View & Bookmarked {
  const { log, ledger } = view;
  const chain = digestsOf(view);
  const bookmarkAt = (length: number): string => `${length}.${chain[length - 1]?.digest}`;
  const clientLength = Number(/^\d*/.exec(sent));
  const bookmark = bookmarkAt(ledger.length);
  return clientLength > 0 && clientLength <= ledger.length && bookmarkAt(clientLength) === sent
    ? { ...view, bookmark, abridged: true, log: log.slice(clientLength), ledger: ledger.slice(clientLength) }
    : { ...view, bookmark };
}
