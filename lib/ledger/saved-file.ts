import { LIMITS } from '@/lib/limits';
import { parseJson } from '@/lib/parse';
import { Refusal } from '@/lib/refusal';

// Reads a character file as an editor or a shell may have saved it. It needs no game's code, so is cheap to load.

/** Indentation makes a file a few times larger, and UTF-16 doubles that. */
const MOST_PADDING = 8;

const tooLarge = (): Refusal =>
  new Refusal(
    `That file is too large: a character that is brought in is at most ${LIMITS.broughtBytes / 2 ** 20} MB, not counting its spacing.`,
  );

/** So that a huge file is refused before any of it is read. */
export function checkSavedSize(bytes: number): void {
  if (bytes > LIMITS.broughtBytes * MOST_PADDING) throw tooLarge();
}

export function checkBroughtSize(file: unknown): void {
  if (new TextEncoder().encode(JSON.stringify(file)).length > LIMITS.broughtBytes) throw tooLarge();
}

/** UTF-8, unless a byte order mark says UTF-16. The mark is dropped. */
export function decoded(bytes: Uint8Array): string {
  const mark = `${bytes[0]} ${bytes[1]}`;
  return new TextDecoder({ '255 254': 'utf-16le', '254 255': 'utf-16be' }[mark]).decode(bytes);
}

/** The JSON of the one character that a file holds. */
export function readSavedFile(bytes: Uint8Array): unknown {
  checkSavedSize(bytes.length);
  const text = decoded(bytes).trim();
  if (!text) throw new Refusal('That file is empty.');
  if (!text.startsWith('{'))
    throw new Refusal('That is not a Muster character file. Under Export, choose Download character file.');
  const file = parseJson(text);
  if (file === undefined) {
    const [first = ''] = text.split(/[\r\n]/, 1);
    throw new Refusal(
      parseJson(first) === undefined
        ? 'That file is cut short or damaged: it is not whole JSON.'
        : 'That file holds more than one character. Save the line of the one that you want as a file of its own.',
    );
  }
  checkBroughtSize(file);
  return file;
}
