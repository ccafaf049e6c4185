import { Font } from '@react-pdf/renderer';
import { fallbacksIn, NOTO_SANS, OXANIUM, WEIGHTS, type Subset, type Weight } from './font-files';

/** The first family that has a letter draws it. */
export const TEXT = NOTO_SANS.map(({ family }) => family);
export const DISPLAY = [OXANIUM.family, ...TEXT];

export interface Face {
  name: string;
  weight: Weight;
  data: Buffer;
}

const loading = new Map<string, Promise<Face[]>>();
const loaded = new Map<string, Shaper | null>();

type Shaper = NonNullable<ReturnType<typeof Font.getFont>['data']>;

/** react-pdf shapes every run left to right and then reverses it, which moves vowel marks off their letters. */
function shapeFromTheRight(font: Shaper): void {
  const layout = font.layout.bind(font);
  font.layout = (text: string) => {
    const run = layout(text, undefined, undefined, undefined, 'rtl');
    run.glyphs.reverse();
    run.positions.reverse();
    return run;
  };
}

async function register(subset: Subset): Promise<Face[]> {
  const { family } = subset;
  const faces = await Promise.all(
    WEIGHTS.map(async (weight) => ({ name: family, weight, data: await subset.read(weight) })),
  );
  const add = (data: Buffer, fontWeight: Weight, fontStyle: 'normal' | 'italic'): void =>
    Font.register({ family, src: `data:font/sfnt;base64,${data.toString('base64')}`, fontWeight, fontStyle });
  for (const { data, weight } of faces) {
    add(data, weight, 'normal');
    // Only Noto Sans has italics, but react-pdf needs one for every family in an italic text, so others reuse the
    // upright.
    if (weight === 600) add(TEXT.includes(family) ? await subset.read(600, 'italic') : data, 600, 'italic');
  }
  for (const fontWeight of WEIGHTS) {
    await Font.load({ fontFamily: family, fontWeight });
    const font = Font.getFont({ fontFamily: family, fontWeight }).data;
    if (font && /arabic|hebrew/.test(family)) shapeFromTheRight(font);
    loaded.set(family, font);
  }
  return faces;
}

function load(subset: Subset): Promise<Face[]> {
  const faces = loading.get(subset.family) ?? register(subset);
  loading.set(subset.family, faces);
  return faces;
}

const has = (family: string, code: number): boolean => !!loaded.get(family)?.hasGlyphForCodePoint(code);

const codesIn = (text: string): number[] => [...new Set(text)].map((letter) => letter.codePointAt(0) ?? 0);

const beyondNotoSans = (text: string): number[] =>
  codesIn(text).filter((code) => !TEXT.some((family) => has(family, code)));

const RIGHT_TO_LEFT = /[\p{sc=Arabic}\p{sc=Hebrew}]/u;

/** Right-to-left text keeps its non-joiners, which are part of Persian spelling, and its left-to-right marks. */
const tidied = (text: string): string =>
  text
    .normalize('NFC')
    .replace(/[\p{Cc}\p{Z}]+/gu, ' ')
    .replace(RIGHT_TO_LEFT.test(text) ? /(?![\u200C\u200E])\p{DI}/gu : /\p{DI}/gu, '');

export const textsIn = (value: unknown): string[] =>
  typeof value === 'object' ? Object.values(value ?? {}).flatMap(textsIn) : [String(value)];

/** Call before drawing. It loads only the subsets that the job's texts need, and returns them. */
export async function loadFonts(job: object): Promise<Face[]> {
  const needed = new Set([OXANIUM, ...NOTO_SANS]);
  await Promise.all([...needed].map(load));
  for (const text of textsIn(job).map(tidied)) {
    const fallbacksFor = fallbacksIn(text);
    for (const code of beyondNotoSans(text)) {
      for (const subset of fallbacksFor(code)) {
        await load(subset);
        if (!has(subset.family, code)) continue;
        needed.add(subset);
        break;
      }
    }
  }
  return (await Promise.all([...needed].map(load))).flat();
}

/** The loaded families that a text needs besides Noto Sans, by the code points that need them. */
function fallbacksOf(text: string): Map<number, string | undefined> {
  const fallbacksFor = fallbacksIn(text);
  return new Map(
    beyondNotoSans(text).map((code) => [
      code,
      fallbacksFor(code).find(({ family }) => has(family, code))?.family,
    ]),
  );
}

/** Replaces a run of letters that no font here has, which would otherwise print as wrong letters. */
export const GAP = '[?]';

const graphemes = new Intl.Segmenter();

export function drawable(text: string): string {
  const tidy = tidied(text);
  const lacking = new Set([...fallbacksOf(tidy)].flatMap(([code, family]) => (family ? [] : code)));
  // A pointed Hebrew letter may have four marks. More than that would stack over the neighbouring lines.
  const prints = (letters: string): boolean =>
    !/\p{M}{5}|[\u0300-\u036F]{3}/u.test(letters) && !codesIn(letters).some((code) => lacking.has(code));
  if (prints(tidy)) return tidy;
  return Array.from(graphemes.segment(tidy), ({ segment }) => (prints(segment) ? segment : '\0'))
    .join('')
    .replace(/\0+/g, GAP);
}

/** Noto Sans, and whatever else this text needs. */
export const textFamilies = (text: string): string[] => [
  ...TEXT,
  ...new Set([...fallbacksOf(tidied(text)).values()].flatMap((family) => family ?? [])),
];

/** Uses the display face only if it has every letter of the name, so that no name mixes two faces. */
export const familiesFor = (name: string): string[] =>
  codesIn(drawable(name)).every((code) => has(OXANIUM.family, code)) ? DISPLAY : textFamilies(name);

/** A text's direction is that of its first letter. */
export const directionOf = (text: string): 'ltr' | 'rtl' =>
  RIGHT_TO_LEFT.test(/\p{L}/u.exec(text)?.[0] ?? '') ? 'rtl' : 'ltr';
