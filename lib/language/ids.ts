const MOST_LETTERS = 60;

/**
 * "Zero-G" and "zero g" both have the id `zero-g`, and so are the same name. An id goes in step ids, so a letter of
 * another alphabet is written as its number. Stored characters depend on this.
 */
export const idOf = (name: string): string =>
  name
    .slice(0, 2 * MOST_LETTERS)
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\u0300-\u036f'’]/g, '')
    .replace(/[^\p{L}\p{M}\p{N}]+/gu, '-')
    .replace(/[^a-z0-9-]/gu, (letter) => (letter.codePointAt(0) ?? 0).toString(36))
    .slice(0, MOST_LETTERS)
    .replace(/^-|-$/g, '');
