import type { Random } from '@/lib/engine/prompts/common';

const words = (list: string): string[] => list.trim().split(/\s+/);

const GIVEN = words(`
  Abeni Adrik Akira Alba Amaru Anouk Arjun Asha Bashir Bexley Bo Bram Caius Calla Chidi Cosima Dagny Dario
  Desta Dov Edda Eiko Emeka Esme Farah Fenn Freya Galen Gita Hale Hana Idris Ilse Imani Ines Isamu Jarek Jia
  Joaquin Juno Kaveh Keahi Kenji Kesi Lark Leif Lio Lucan Mako Marit Mateo Mei Mirek Nadia Nico Nkechi Noor
  Odile Omari Orla Osk Paz Petra Priya Quill Rafi Renke Rosalind Ruan Sanna Sefa Soren Suri Tamsin Tariq
  Teodor Thandi Tove Ulla Uriel Vasco Vesna Wen Wren Xiomara Yara Yusuf Zadie Zeno Zofia
`);

/** A family name is one stem and one ending. */
const STEMS = words(`
  Ald Ashk Bal Bren Cald Corv Dask Drev Eld Esk Farr Fen Gal Gorv Hal Hesk Ish Jor Kal Kess Kov Lor Lusk Mar
  Mend Nak Nov Okon Orl Pell Quar Ras Rook Sarn Sol Tal Tesk Ul Vand Vor Wick Yar Zab Zel
`);
const ENDINGS = words('ado aine amura ani ari ek enko era ero etti ez ian ic ida is oran osa ova und uru wu');

function drawn(list: readonly string[], random: Random): string {
  return list[Math.floor(random() * list.length)] ?? '';
}

/** Names for a crew, no two with the same given name while the list lasts. */
export function crewNames(count: number, random: Random): string[] {
  let unused: string[] = [];
  return Array.from({ length: count }, () => {
    const from = unused.length > 0 ? unused : GIVEN;
    const given = drawn(from, random);
    unused = from.filter((name) => name !== given);
    return `${given} ${drawn(STEMS, random)}${drawn(ENDINGS, random)}`;
  });
}
