/** A database error may be wrapped by Prisma, by its adapter, or not at all. */
interface ErrorLayer {
  code?: unknown;
  kind?: unknown;
  message?: unknown;
  originalCode?: unknown;
  originalMessage?: unknown;
  cause?: unknown;
  meta?: { driverAdapterError?: unknown };
}

function layersOf(error: unknown): ErrorLayer[] {
  if (typeof error !== 'object' || error === null) return [];
  const layer: ErrorLayer = error;
  return [layer, ...layersOf(layer.meta?.driverAdapterError ?? layer.cause)];
}

const matches =
  (codes: RegExp, words?: RegExp) =>
  (error: unknown): boolean =>
    layersOf(error).some(
      ({ code, kind, originalCode, message, originalMessage }) =>
        [code, kind, originalCode].some((each) => codes.test(String(each))) ||
        words?.test(String(originalMessage ?? message)),
    );

export const isUniqueConflict = matches(/^P2002$/);

/** The row that a write was based on has changed since it was read. */
export class WriteConflict extends Error {
  readonly kind = 'TransactionWriteConflict';
}

/** The caller's seat, or what it allows, is not as it was when they were authorised. They must be authorised afresh. */
export class AccessChanged extends Error {}

/** Two transactions took the same key, could not both be ordered, or deadlocked. */
export const isRace = matches(/^(P2002|P2034|UniqueConstraintViolation|TransactionWriteConflict)$/);

const OUTAGES = [
  {
    is: matches(/^(53100|ENOSPC)$/, /SQLITE_(FULL|IOERR)/),
    sentence: 'The server cannot write to its disk, which is probably full. Tell its host.',
  },
  {
    is: matches(/^(P2024|P2028|P2034|TransactionWriteConflict|TooManyConnections)$/, /SQLITE_BUSY/),
    sentence: 'The server’s database is too busy to answer.',
  },
  {
    // PostgreSQL's classes 08 and 57P are a broken connection and a server that is stopping or starting.
    is: matches(
      /^(08...|57P0.|3D000|28...|P100[0-38]|P101[017]|DatabaseNotReachable|ConnectionClosed|TlsConnectionError|SocketTimeout|ECONN\w+|EPIPE|E\w+UNREACH|EAI_AGAIN)$/,
      /SQLITE_CANTOPEN|Connection terminated|is not queryable|timeout exceeded when trying to connect/,
    ),
    sentence: 'The server has lost touch with its database.',
  },
];

/** The message for a temporary fault. Nothing, for any other error. */
export function outageOf(error: unknown): string | undefined {
  const outage = OUTAGES.find(({ is }) => is(error));
  return outage && `${outage.sentence} All that you have seen so far is stored, and it is safe to try again.`;
}
