import { utf8ToBytes } from '@noble/hashes/utils.js';
import { isAlias, isMap, isNode, isScalar, isSeq, LineCounter, parseDocument, type Document } from 'yaml';
import type { ErrorCode, Node, YAMLMap } from 'yaml';
import { GAME_LIMITS } from '@/lib/limits';
import type { Path } from '@/lib/packs/tree';
import { counted, quoted } from '@/lib/words';
import { idOf } from './ids';
import type { GameProblem } from './mistake';

/** A game file, read as YAML. */
export interface Source {
  text: string;
  document: Document;
  /** Plain data. There is none if the text has a problem. */
  data?: unknown;
  problem?: GameProblem;
  /** The line of a value, or of the nearest thing around it that is in the file. */
  lineOf(path: Path): number;
}

const QUOTE_IT = 'Put quotation marks around text that starts with { or [, or that has a colon in it.';
const TOO_DEEP = `Lists and steps go at most ${GAME_LIMITS.nesting} deep. Move some of them to a routine.`;

const YAML_ERRORS: Partial<Record<ErrorCode, string>> = {
  TAB_AS_INDENT: 'Indent with spaces, and not with tabs.',
  BAD_INDENT: 'This does not line up with the lines above it, or a bracket above it was never closed.',
  BLOCK_AS_IMPLICIT_KEY: `This line has a second colon, or the next is indented too far. ${QUOTE_IT}`,
  MULTILINE_IMPLICIT_KEY: 'This line needs a colon and a space after its first word or name.',
  MISSING_CHAR: 'A quotation mark, bracket, colon or dash is missing here, or this line is out of line.',
  UNEXPECTED_TOKEN: `This cannot be read. ${QUOTE_IT} Check that it lines up, too.`,
  MULTIPLE_DOCS: 'A file holds one game. Take out the line of three dashes.',
  RESOURCE_EXHAUSTION: TOO_DEEP,
};

type Found = [node: Node, message: string] | undefined;

function keyProblem({ items, flow }: YAMLMap, map: Node): Found {
  if (items.length > GAME_LIMITS.list)
    return [map, `There are at most ${counted(GAME_LIMITS.list, 'name')} in one place.`];
  const seen = new Set<string>();
  for (const { key, value } of items) {
    if (!isScalar(key)) return [isNode(key) ? key : map, `A name is plain text. ${QUOTE_IT}`];
    const name = String(key.value);
    if (flow && !value)
      return [key, `${quoted(name)} has no value. Put quotation marks around text with a comma or a brace.`];
    if (seen.has(idOf(name))) return [key, `${quoted(name)} is given twice here.`];
    seen.add(idOf(name));
  }
}

function nodeProblem(node: unknown, depth: number): Found {
  if (!isNode(node)) return undefined;
  if (isAlias(node))
    return [node, 'Put quotation marks around text that starts with *. To reuse steps, write a routine.'];
  if (depth > GAME_LIMITS.nesting) return [node, TOO_DEEP];
  if (isScalar(node)) {
    const { value } = node;
    if (typeof value === 'number' && !(Math.abs(value) <= GAME_LIMITS.number))
      return [node, `A number is at most ${GAME_LIMITS.number.toLocaleString('en')} either way.`];
    if (typeof value !== 'string') return undefined;
    if (value.length > GAME_LIMITS.text)
      return [node, `A text is at most ${counted(GAME_LIMITS.text, 'character')}.`];
    return /[^\P{Cc}\n\t]|\p{Cs}/u.test(value) ? [node, 'This holds a control character.'] : undefined;
  }
  let found = isMap(node) ? keyProblem(node, node) : undefined;
  const inner = isMap(node) ? node.items.flatMap(({ key, value }) => [key, value]) : node.items;
  for (const each of inner) found ??= nodeProblem(each, depth + 1);
  return found;
}

/** Where a path leads, as far as it does: the node, and the place in the text that names it. */
export function follow(document: Document, path: Path): { node: unknown; offset: number; whole: boolean } {
  let [node, offset]: [unknown, number] = [document.contents, 0];
  for (const key of path) {
    const pair = isMap(node)
      ? node.items.find((each) => idOf(String(each.key)) === idOf(String(key)))
      : undefined;
    const named = isSeq(node) ? node.items[Number(key)] : pair?.key;
    if (!isNode(named)) return { node, offset, whole: false };
    [node, offset] = [pair ? pair.value : named, named.range?.[0] ?? offset];
  }
  return { node, offset, whole: true };
}

export function readSource(text: string): Source {
  const lineCounter = new LineCounter();
  const fits = text.length <= GAME_LIMITS.bytes && utf8ToBytes(text).length <= GAME_LIMITS.bytes;
  const document = parseDocument(fits ? text : '', {
    lineCounter,
    uniqueKeys: false,
    schema: 'core',
    resolveKnownTags: false,
    prettyErrors: false,
  });
  const lineAt = (offset = 0): number => Math.max(1, lineCounter.linePos(offset).line);
  const source = { text, document, lineOf: (path: Path) => lineAt(follow(document, path).offset) };
  const failed = (line: number, message: string): Source => ({
    ...source,
    problem: { line, path: [], message },
  });
  if (!fits) {
    const line = text.slice(0, GAME_LIMITS.bytes).split('\n').length;
    return failed(line, `A game file is at most ${GAME_LIMITS.bytes / 1024} KB.`);
  }
  const [error] = document.errors;
  if (error)
    return failed(lineAt(error.pos[0]), YAML_ERRORS[error.code] ?? `This cannot be read. ${QUOTE_IT}`);
  const [node, message] = nodeProblem(document.contents, 0) ?? [];
  return message ? failed(lineAt(node?.range?.[0]), message) : { ...source, data: document.toJS() };
}
