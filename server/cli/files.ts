import { openSync, readFileSync } from 'node:fs';
import { Refusal } from '@/lib/refusal';

function orRefuse<Result>(doing: string, action: () => Result): Result {
  try {
    return action();
  } catch (error) {
    throw new Refusal(`Cannot ${doing}: ${(error as Error).message}.`);
  }
}

export const readText = (path: string): string =>
  orRefuse(`read ${path}`, () => new TextDecoder().decode(readFileSync(path)));

export const openForWriting = (path: string): number => orRefuse(`write ${path}`, () => openSync(path, 'w'));

/** Text from a file must not steer the terminal, or forge a line of a report. */
export const printable = (text: string): string => text.replace(/\p{Cc}+/gu, ' ');
