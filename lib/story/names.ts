import type { Random } from '@/lib/engine/prompts/common';
import type { NameStyle } from '@/lib/engine/system';

/** Each part is a list of words. An underscore in one stands for a space, and a tilde for nothing. */
export const nameStyle = (...parts: string[]): NameStyle =>
  parts.map(
    (part) => part.match(/\S+/g)?.map((word) => (word === '~' ? '' : word.replaceAll('_', ' '))) ?? [],
  );

export const GIVEN_NAMES = `
  Abeni Adrik Akira Alba Amaru Anouk Arjun Asha Bashir Bexley Bo Bram Caius Calla Chidi Cosima Dagny Dario
  Desta Dov Edda Eiko Emeka Esme Farah Fenn Freya Galen Gita Hale Hana Idris Ilse Imani Ines Isamu Jarek Jia
  Joaquin Juno Kaveh Keahi Kenji Kesi Lark Leif Lio Lucan Mako Marit Mateo Mei Mirek Nadia Nico Nkechi Noor
  Odile Omari Orla Osk Paz Petra Priya Quill Rafi Renke Rosalind Ruan Sanna Sefa Soren Suri Tamsin Tariq
  Teodor Thandi Tove Ulla Uriel Vasco Vesna Wen Wren Xiomara Yara Yusuf Zadie Zeno Zofia
`;

/** A family name is one stem and one ending. */
const STEMS = `
  Ald Ashk Bal Bren Cald Corv Dask Drev Eld Esk Farr Fen Gal Gorv Hal Hesk Ish Jor Kal Kess Kov Lor Lusk Mar
  Mend Nak Nov Okon Orl Pell Quar Ras Rook Sarn Sol Tal Tesk Ul Vand Vor Wick Yar Zab Zel
`;
const ENDINGS = 'ado aine amura ani ari ek enko era ero etti ez ian ic ida is oran osa ova und uru wu';

/** For people of no particular place, and for any species or origin that a GM adds. */
export const HUMAN_NAMES = nameStyle(GIVEN_NAMES, '_', STEMS, ENDINGS);

const drawn = (list: readonly string[], random: Random): string =>
  list[Math.floor(random() * list.length)] ?? '';

/** A small style runs out, and then a name comes twice. */
const MOST_TRIES = 50;

/** Makes one name after another, no two alike, nor with the same first part while its list lasts. */
export function namer(random: Random): (style?: NameStyle) => string {
  const [begun, made] = [new Set<string>(), new Set<string>()];
  return ([firsts = [], ...rest] = HUMAN_NAMES) => {
    const unused = firsts.filter((word) => !begun.has(word));
    for (let tries = 1; ; tries++) {
      const first = drawn(unused.length > 0 ? unused : firsts, random);
      const name = first + rest.map((part) => drawn(part, random)).join('');
      if (made.has(name) && tries < MOST_TRIES) continue;
      begun.add(first);
      made.add(name);
      return name;
    }
  };
}
