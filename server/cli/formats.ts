import type { Character } from '@/lib/engine/character/character';
import { toFile } from '@/lib/engine/character/perform';
import { withVitals } from '@/lib/views/present-copy';
import { sheetCopyOf, type SheetCopy } from '@/lib/views/sheet-copy';
import { LIMITS } from '@/lib/limits';
import type { Paper } from '../exports/papers';
import { sheetText } from './sheet-text';

interface Format {
  /** For a format that must hold every character before it can write the first. */
  most?: number;
  write(characters: Iterable<Character>, paper: Paper): AsyncIterable<string | Uint8Array>;
}

async function* each(
  characters: Iterable<Character>,
  write: (character: Character) => string,
  between = '',
): AsyncGenerator<string> {
  let first = true;
  for (const character of characters) {
    yield `${first ? '' : between}${write(character)}\n`;
    first = false;
  }
}

const copyOf = (character: Character): SheetCopy => withVitals(sheetCopyOf(character), character);

/** Each loads its libraries only when it is asked for. */
export const FORMATS: Record<'text' | 'json' | 'markdown' | 'csv' | 'pdf' | 'foundry', Format> = {
  text: {
    write: (characters) => each(characters, (one) => sheetText(sheetCopyOf(one)), `\n${'-'.repeat(60)}\n\n`),
  },
  json: { write: (characters) => each(characters, (one) => JSON.stringify(toFile(one, {}))) },
  markdown: {
    async *write(characters) {
      const { markdownOf } = await import('../exports/markdown');
      yield* each(characters, (one) => markdownOf(copyOf(one)).trimEnd(), '\n---\n\n');
    },
  },
  csv: {
    most: LIMITS.characters,
    async *write(characters) {
      const { csvOf, csvRowOf } = await import('../exports/csv');
      yield csvOf(Array.from(characters, (one) => csvRowOf(copyOf(one))));
    },
  },
  pdf: {
    most: LIMITS.pdfSheets,
    async *write(characters, paper) {
      const { renderPdf } = await import('../exports/pdf');
      const all = [...characters];
      const sheets = all.map((one) => ({ copy: copyOf(one) }));
      const title = `${sheets[0]?.copy.system.name} characters`;
      yield await renderPdf({ title, paper, sheets, date: new Date(all[0]?.opening.at ?? 0) });
    },
  },
  foundry: {
    async *write(characters) {
      const { foundryOf } = await import('../exports/foundry');
      yield* each(characters, (one) => JSON.stringify(foundryOf(one, sheetCopyOf(one))));
    },
  },
};
