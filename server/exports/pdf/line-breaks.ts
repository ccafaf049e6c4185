const SQUARE = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]/u;

/** A character with the opening brackets before it, and the marks and closing punctuation after it. */
const CHARACTER = /[\p{Ps}\p{Pi}]{0,2}\P{M}\p{M}*[\p{Pe}\p{Pf}、。，．！？：；ー々]{0,3}/gu;

function partsOf(word: string): string[] {
  if (SQUARE.test(word)) return word.match(CHARACTER) ?? [];
  return word.length > 16 ? (word.match(/(?:\P{M}\p{M}*){1,4}/gu) ?? []) : [word];
}

/**
 * Words are kept whole, but one that could outrun a column may break every few letters, with no hyphen. Chinese and
 * Japanese have no spaces, and break between characters.
 */
export const breaksIn = (word: string): { string: string; hyphen: null }[] =>
  partsOf(word).map((string) => ({ string, hyphen: null }));
