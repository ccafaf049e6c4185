export interface Heading {
  name: string;
  line: number;
}

export interface Section extends Heading {
  parts: Heading[];
}

const MOST_HEADINGS = 400;

/** A name with nothing after its colon, and so with lines under it. */
const HEADING = /^( *)([\p{L}\p{N}][^:#]{0,79}): *(?:#.*)?$/u;

/** The file's sections, with their chapters, routines and tables. It goes by indents, and so works on a text with mistakes. */
export function outlineOf(text: string): Section[] {
  const sections: Section[] = [];
  let [count, depth] = [0, 0];
  for (const [index, written] of text.split('\n').entries()) {
    const indent = written.search(/\S/);
    if (indent < 0 || written[indent] === '#') continue;
    depth = indent && (depth || indent);
    const name = HEADING.exec(written)?.[2];
    if (!name || indent > depth) continue;
    if (indent === 0) sections.push({ name, line: index + 1, parts: [] });
    else sections.at(-1)?.parts.push({ name, line: index + 1 });
    if (++count === MOST_HEADINGS) break;
  }
  return sections;
}

/** Where the words are in the text, in any case. */
export function placesOf(words: string, text: string): number[] {
  if (!words) return [];
  const pattern = new RegExp(words.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&'), 'gi');
  return Array.from(text.matchAll(pattern), ({ index }) => index);
}
