import pino, { type Logger } from 'pino';
import type { Settings } from './settings';

const UUID = /^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$/;

/**
 * An error's message may quote a row or a URL. Keys, hashes and tokens are all long runs of characters; ids are kept.
 */
const scrub = (text: string): string =>
  text
    .replace(/(?<=:\/\/)\S+@/g, '[hidden]@')
    .replace(/[\w-]{22,}/g, (run) => (UUID.test(run) ? run : '[hidden]'));

/** Only these fields: the others, such as Prisma's `meta`, hold the values of a query. */
function describe(error: unknown): object {
  if (!(error instanceof Error)) return { message: scrub(String(error)) };
  const { name, code, message, stack = '', cause } = error as NodeJS.ErrnoException;
  return {
    type: name,
    code,
    message: scrub(message),
    stack: stack.replace(message, '').match(/(?<=^ +at ).*/gm),
    cause: cause instanceof Error ? describe(cause) : undefined,
  };
}

/** One JSON object a line, on standard error. */
export function createLog(level: Settings['logLevel'], destination?: pino.DestinationStream): Logger {
  return pino(
    {
      level,
      timestamp: pino.stdTimeFunctions.isoTime,
      formatters: { level: (label) => ({ level: label }) },
      serializers: { err: describe },
    },
    // A log on a full disk must neither stop the server nor pile up in its memory.
    destination ?? pino.destination({ dest: 2, sync: true, maxLength: 2 ** 20 }).on('error', () => undefined),
  );
}

/** Next and next-auth report their faults on the console. */
export function captureConsole(log: Logger): void {
  for (const level of ['error', 'warn'] as const) {
    console[level] = (...parts: unknown[]) => {
      const err = parts.find((part) => part instanceof Error);
      const words = parts.filter((part) => typeof part === 'string');
      log[level]({ err }, scrub(words.join(' ')).trim() || 'A request failed.');
    };
  }
}
