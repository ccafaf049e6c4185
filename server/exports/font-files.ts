import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import subsetFont from 'subset-font';

const { resolve } = createRequire(import.meta.url);

export const WEIGHTS = [400, 600] as const;

export type Weight = (typeof WEIGHTS)[number];

/** A font package has a file for each subset of its letters. Each is registered as a separate family. */
export interface Subset {
  family: string;
  read(weight: Weight, style?: 'normal' | 'italic'): Promise<Buffer>;
}

const fixed = (from: string, subset: string): Subset => ({
  family: `${from}-${subset}`,
  read: async (weight, style = 'normal') =>
    readFileSync(resolve(`@fontsource/${from}/files/${from}-${subset}-${weight}-${style}.woff`)),
});

/**
 * A variable font is a fifteenth of the size of its fixed weights. Neither renderer can set a weight axis, so each
 * weight is instanced on demand.
 */
const variable = (from: string, subset: string): Subset => ({
  family: `${from}-${subset}`,
  read(wght) {
    const file = resolve(`@fontsource-variable/${from}/files/${from}-${subset}-wght-normal.woff2`);
    const options = { keepAllGlyphs: true, targetFormat: 'sfnt', variationAxes: { wght } } as const;
    return subsetFont(readFileSync(file), '', options);
  },
});

export const OXANIUM = fixed('oxanium', 'latin');

export const NOTO_SANS = 'latin latin-ext vietnamese greek greek-ext cyrillic cyrillic-ext'
  .split(' ')
  .map((subset) => fixed('noto-sans', subset));

/** A package's subsets by code point, from its CSS ranges such as "U+4e00-4e03,U+4e07". */
function indexOf(name: string, subsetFor: (key: string) => Subset | undefined): Map<number, Subset> {
  const ranges: Record<string, string> = JSON.parse(readFileSync(resolve(`${name}/unicode.json`), 'utf8'));
  const index = new Map<number, Subset>();
  for (const [key, list] of Object.entries(ranges)) {
    const subset = subsetFor(key);
    if (!subset) continue;
    for (const [, first = '', last = first] of list.matchAll(/U\+(\w+)(?:-(\w+))?/g))
      for (let code = parseInt(first, 16); code <= parseInt(last, 16); code++) index.set(code, subset);
  }
  return index;
}

// Arabic uses IBM Plex, since Noto Sans Arabic draws a letter's dots as separate marks, which satori misplaces.
const [ARABIC, HEBREW] = ['ibm-plex-sans-arabic', 'noto-sans-hebrew'].map((from) =>
  indexOf(`@fontsource/${from}`, (key) => (from.endsWith(key) ? fixed(from, key) : undefined)),
);

// Uses only the numbered subsets, since the named ones repeat Latin and Cyrillic.
const [CHINESE, JAPANESE, KOREAN] = ['noto-sans-sc', 'noto-sans-jp', 'noto-sans-kr'].map((from) =>
  indexOf(`@fontsource-variable/${from}`, (key) =>
    key.startsWith('[') ? variable(from, key.slice(1, -1)) : undefined,
  ),
);

/** Chinese, Japanese and Korean share characters but draw some differently. Kana or Hangul tells which a text is in. */
function packagesFor(text: string): (Map<number, Subset> | undefined)[] {
  if (/[\p{sc=Hiragana}\p{sc=Katakana}]/u.test(text)) return [JAPANESE, CHINESE, KOREAN];
  return /\p{sc=Hangul}/u.test(text) ? [KOREAN, CHINESE, JAPANESE] : [CHINESE, JAPANESE, KOREAN];
}

/** For the letters of this text that Noto Sans lacks: the subsets that may have each, the best first. */
export function fallbacksIn(text: string): (code: number) => Subset[] {
  const packages = [ARABIC, HEBREW, ...packagesFor(text)];
  return (code) => packages.flatMap((index) => index?.get(code) ?? []);
}
