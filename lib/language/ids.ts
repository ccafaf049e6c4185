const MOST_LETTERS = 60;

/**
 * "Zero-G" and "zero g" both have the id `zero-g`, and so are the same name. An id goes in step ids, so a letter of
 * another alphabet is written as its number. Stored characters depend on this.
 */
const spelledAsId = (name: string): string =>
  name
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\u0300-\u036f'’]/g, '')
    .replace(/[^\p{L}\p{M}\p{N}]+/gu, '-')
    .replace(/[^a-z0-9-]/gu, (letter) => (letter.codePointAt(0) ?? 0).toString(36))
    .slice(0, MOST_LETTERS)
    .replace(/^-|-$/g, '')
    // Ids are keys, and this is the one id that every object has already.
    .replace(/^constructor$/, 'the-constructor');

/** Formulas compare the same few names again and again. */
const known = new Map<string, string>();
const MOST_KNOWN = 5_000;

export function idOf(name: string): string {
  const start = name.slice(0, 2 * MOST_LETTERS);
  let id = known.get(start);
  if (id !== undefined) return id;
  if (known.size >= MOST_KNOWN) known.clear();
  known.set(start, (id = spelledAsId(start)));
  return id;
}
