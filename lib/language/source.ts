import { utf8ToBytes } from '@noble/hashes/utils.js';
import {
  isAlias,
  isMap,
  isNode,
  isScalar,
  isSeq,
  LineCounter,
  parseDocument,
  visit,
  type Document,
} from 'yaml';
import type { Node, Scalar, YAMLMap } from 'yaml';
import { GAME_LIMITS } from '@/lib/limits';
import type { Path } from '@/lib/packs/tree';
import { counted, quoted } from '@/lib/words';
import { idOf } from './ids';
import type { GameProblem } from './mistake';
import { inWords, QUOTE_IT, TOO_DEEP } from './yaml-errors';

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

/** A book prints −1 with a minus sign or a dash, and YAML would take that for words. */
function readMinuses(document: Document): void {
  visit(document, {
    Scalar(key, node) {
      if (key !== 'key' && node.type === 'PLAIN' && /^[−–]\d{1,9}(\.\d+)?$/.test(String(node.value)))
        node.value = 0 - Number(String(node.value).slice(1));
    },
  });
}

type Found = [node: Node, message: string] | undefined;

function noValue({ value, source = String(value) }: Scalar): string {
  if (/^\d{3}\b/.test(source))
    return 'Write a number without commas, or put quotation marks around the text.';
  if (source.includes(':')) return `Put a space after the colon in ${quoted(source)}.`;
  return `${quoted(source)} has no value. Put quotation marks around text with a comma or a brace, and [ and ] around a list.`;
}

/** YAML reads +5 as 5. */
function signProblem(set: unknown): Found {
  for (const { key, value } of isMap(set) ? set.items : [])
    if (isScalar(value) && typeof value.value === 'number' && value.source?.startsWith('+'))
      return [
        value,
        `This would set ${key} to ${value.value}. To add, write "gain: ${value.source} ${key}".`,
      ];
}

function keyProblem({ items, flow }: YAMLMap, map: Node): Found {
  if (items.length > GAME_LIMITS.list)
    return [map, `There are at most ${counted(GAME_LIMITS.list, 'name')} in one place.`];
  const seen = new Set<string>();
  for (const { key, value } of items) {
    if (!isScalar(key)) return [isNode(key) ? key : map, `A name is plain text. ${QUOTE_IT}`];
    const name = String(key.value);
    if (flow && !value) return [key, noValue(key)];
    const signed = idOf(name) === 'set' && signProblem(value);
    if (signed) return signed;
    if (seen.has(idOf(name)))
      return [key, `${quoted(name)} is given twice here. Keep one, and put the lines of both under it.`];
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
    if (node.type === 'PLAIN' && /^\d/.test(node.comment ?? ''))
      return [node, 'All that follows a # is a comment. Put quotation marks around text that has one in it.'];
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
  if (error) {
    const { offset, message } = inWords(error, document, text);
    return failed(lineAt(offset), message);
  }
  const [node, message] = nodeProblem(document.contents, 0) ?? [];
  if (message) return failed(lineAt(node?.range?.[0]), message);
  readMinuses(document);
  return { ...source, data: document.toJS() };
}
