import { isUtf8 } from 'node:buffer';
import { openSync, readFileSync, writeFileSync } from 'node:fs';
import { Refusal } from '@/lib/refusal';

function orRefuse<Result>(doing: string, action: () => Result): Result {
  try {
    return action();
  } catch (error) {
    throw new Refusal(`Cannot ${doing}: ${(error as Error).message}.`);
  }
}

function decode(bytes: Buffer): string {
  // Windows PowerShell's `>` writes this, and may have spoilt the accents and quotation marks on the way.
  if (['fffe', 'feff'].includes(bytes.toString('hex', 0, 2)))
    throw new Error('it is in UTF-16. Write it with --out in place of >, or save it as UTF-8');
  if (!isUtf8(bytes)) throw new Error('it is not text in UTF-8. Save it as UTF-8');
  return new TextDecoder().decode(bytes);
}

export const readText = (path: string): string => orRefuse(`read ${path}`, () => decode(readFileSync(path)));

export const writeText = (path: string, text: string): void =>
  orRefuse(`write ${path}`, () => writeFileSync(path, text));

export const openForWriting = (path: string): number => orRefuse(`write ${path}`, () => openSync(path, 'w'));

/** Text from a file must not steer the terminal, or forge a line of a report. */
export const printable = (text: string): string => text.replace(/\p{Cc}+/gu, ' ');
