import { isCollection, visit, type Document, type ErrorCode, type YAMLError } from 'yaml';
import { GAME_LIMITS } from '@/lib/limits';

// The YAML parser's errors, in a GM's words and at the line that has to change.

export const QUOTE_IT = 'Put quotation marks around text that starts with { or [, or that has a colon in it.';
export const TOO_DEEP = `Lists and steps go at most ${GAME_LIMITS.nesting} deep. Move some of them to a routine.`;

const BY_CODE: Partial<Record<ErrorCode, string>> = {
  TAB_AS_INDENT: 'Indent with spaces, and not with tabs.',
  BAD_INDENT: 'This does not line up with the lines above it. Check its spaces, and whether it needs a dash.',
  BLOCK_AS_IMPLICIT_KEY: `This line has a second colon. ${QUOTE_IT}`,
  BLOCK_IN_FLOW: `A comma is missing between two fields. ${QUOTE_IT}`,
  MULTILINE_IMPLICIT_KEY: 'This line needs a colon and a space after its first word or name.',
  MISSING_CHAR: 'A quotation mark, bracket, colon or dash is missing here, or this line is out of line.',
  UNEXPECTED_TOKEN: `This cannot be read. ${QUOTE_IT} Check that it lines up, too.`,
  MULTIPLE_DOCS: 'A file holds one game. Take out the line of three dashes.',
  RESOURCE_EXHAUSTION: TOO_DEEP,
};

/** What a word processor or a hurried hand leaves in a line. */
const BY_LOOK: [RegExp, string][] = [
  [/^ *[^\S \t\r]/, 'This is indented with special spaces, as pasted text can be. Type them again.'],
  [/:\u00A0/, 'The space after the colon is a special one, as in pasted text. Type it again.'],
  [/^```/, 'Take out the lines of backticks that came with the text.'],
  [/^ *-\p{L}/u, 'Put a space after the dash.'],
  [/^ *[–—•]/, 'Begin this with a plain dash: -'],
  [/: [“‘]/, `Curly quotation marks do not count: type straight ones. ${QUOTE_IT}`],
  [/: '[^']*\p{L}'\p{L}/u, 'Put double quotation marks around text that has an apostrophe in it.'],
];

/** Where the innermost bracket that is still open at `end` was opened. */
function openBracket(document: Document, text: string, end: number): number | undefined {
  let found: number | undefined;
  visit(document, (_, node) => {
    if (!isCollection(node) || !node.flow || !node.range) return;
    const [from, to] = node.range;
    const closer = { '{': '}', '[': ']' }[text.charAt(from)];
    if (closer && from < end && !text.slice(from, to).trimEnd().endsWith(closer)) found = from;
  });
  return found;
}

export function inWords(
  { code, message, pos: [offset] }: YAMLError,
  document: Document,
  text: string,
): { offset: number; message: string } {
  const isDeep = document.errors.some((each) => each.code === 'RESOURCE_EXHAUSTION');
  if (/^Flow .* end with/.test(message) && !isDeep)
    return {
      offset: openBracket(document, text, offset) ?? offset,
      message: 'A bracket is opened here and never closed, or its next line is not indented enough.',
    };
  const [line = ''] = text.slice(text.lastIndexOf('\n', offset - 1) + 1).split('\n', 1);
  const [, looked] = BY_LOOK.find(([look]) => look.test(line)) ?? [];
  if (looked) return { offset, message: looked };
  const lineEnd = text.indexOf('\n', offset);
  // A line that is indented too far is read as the rest of the one before it.
  if (code === 'BLOCK_AS_IMPLICIT_KEY' && lineEnd >= 0 && !/^[^#]*:(\s|$)/.test(text.slice(offset, lineEnd)))
    return {
      offset: lineEnd + text.slice(lineEnd).search(/[^ \r\n]/),
      message: 'This is indented further than the line above it. Put the two in line.',
    };
  return { offset, message: BY_CODE[code] ?? `This cannot be read. ${QUOTE_IT}` };
}
