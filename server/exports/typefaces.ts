import { createRequire } from 'node:module';
import { Font } from '@react-pdf/renderer';

const { resolve } = createRequire(import.meta.url);

const SUBSETS = ['latin', 'latin-ext', 'vietnamese', 'greek', 'greek-ext', 'cyrillic', 'cyrillic-ext'];

/** A font package has a file for each subset, and each is a family of its own. The first that has a letter draws it. */
export const TEXT = SUBSETS.map((subset) => `noto-sans-${subset}`);
export const DISPLAY = ['oxanium-latin', ...TEXT];

export interface Face {
  family: string;
  weight: 400 | 600;
  style: 'normal' | 'italic';
  path: string;
}

const face = (from: string, family: string, weight: Face['weight'], style: Face['style']): Face => ({
  family,
  weight,
  style,
  path: resolve(`@fontsource/${from}/files/${family}-${weight}-${style}.woff`),
});

export const FACES: readonly Face[] = [
  face('oxanium', 'oxanium-latin', 600, 'normal'),
  ...TEXT.flatMap((family) => [
    face('noto-sans', family, 400, 'normal'),
    face('noto-sans', family, 600, 'normal'),
    face('noto-sans', family, 600, 'italic'),
  ]),
];

const graphemes = new Intl.Segmenter();

/** Words are kept whole, but one that could outrun a column may break every few letters, with no hyphen. */
const breaksIn = (word: string): { string: string; hyphen: null }[] =>
  (word.length > 16 ? (word.match(/(?:\P{M}\p{M}*){1,4}/gu) ?? []) : [word]).map((string) => ({
    string,
    hyphen: null,
  }));

for (const { family, weight, style, path } of FACES) {
  Font.register({ family, src: path, fontWeight: weight, fontStyle: style });
}
Font.registerHyphenationCallback(breaksIn);
await Promise.all(
  FACES.map(({ family, weight, style }) =>
    Font.load({ fontFamily: family, fontWeight: weight, fontStyle: style }),
  ),
);

const fontOf = (
  fontFamily: string,
  fontWeight: number,
): { hasGlyphForCodePoint(code: number): boolean } | null => Font.getFont({ fontFamily, fontWeight }).data;

const canDraw = (families: readonly string[], letters: string): boolean =>
  [...letters].every((letter) =>
    families.some((family) => fontOf(family, 600)?.hasGlyphForCodePoint(letter.codePointAt(0) ?? 0)),
  );

/** What stands for a run of letters that no font here has. Left alone, they would print as other letters. */
export const GAP = '[?]';

export function drawable(text: string): string {
  const tidy = text
    .normalize('NFC')
    .replace(/[\p{Cc}\p{Z}]+/gu, ' ')
    .replace(/\p{Default_Ignorable_Code_Point}/gu, '');
  if (canDraw(TEXT, tidy) && !/\p{M}{3}/u.test(tidy)) return tidy;
  return Array.from(graphemes.segment(tidy), ({ segment }) =>
    segment.length <= 3 && canDraw(TEXT, segment) ? segment : '\0',
  )
    .join('')
    .replace(/\0+/g, GAP);
}

/** The display face for a name that it can spell, so that no name is set in two faces. */
export const familiesFor = (name: string): string[] =>
  canDraw(DISPLAY.slice(0, 1), drawable(name)) ? DISPLAY : TEXT;
