// Where the cursor is in a game file. A text that is being typed is seldom YAML, so this reads only the indents,
// dashes, colons and brackets before the cursor.

/** A map or a list that the cursor is in. */
export interface Level {
  /** A map's keys so far. The cursor is in the value of the last, unless this is the innermost and `naming`. */
  keys?: string[];
  column: number;
  /** A `pair` is one field in a list, with no braces: `[do: Rest]`. */
  bracket?: true | 'pair';
}

export interface Cursor {
  levels: Level[];
  /** A name or a field is due: at the start of a line, after a dash, or in braces before a colon. */
  naming: boolean;
  /** What has been typed of it, or of the value. */
  typed: string;
}

const KEY = /^("[^"]*"|'[^']*'|[^\s"'[{#][^:#]*):(?: +|$)/;
const TOKEN = / *(?:"[^"]*"?|'[^']*'?|#.*|[[\]{},]|:(?= |$)|(?:[^[\]{},:]|:(?! |$))+)/g;

const unquoted = (key: string): string => key.trim().replace(/^["']|["']$/g, '');

function readBrackets(cursor: Cursor, rest: string): void {
  const { levels } = cursor;
  for (const [token] of rest.matchAll(TOKEN)) {
    const sign = token.trim();
    if (levels.at(-1)?.bracket === 'pair' && (sign === ',' || sign === ']')) levels.pop();
    if (sign === ':' && levels.at(-1)?.bracket && !levels.at(-1)?.keys)
      levels.push({ column: 0, bracket: 'pair', keys: [] });
    if (sign === '{' || sign === '[')
      levels.push({ column: 0, bracket: true, keys: sign === '{' ? [] : undefined });
    else if (!levels.at(-1)?.bracket) return;
    else if (sign === '}' || sign === ']') levels.pop();
    else if (sign === ':') levels.at(-1)?.keys?.push(unquoted(cursor.typed));
    else if (sign !== ',') {
      cursor.typed = `${cursor.typed}${token}`.trimStart();
      continue;
    }
    cursor.naming = '{,'.includes(sign) && !!levels.at(-1)?.keys;
    cursor.typed = '';
  }
}

/** Goes on with the map or the list that is at a column, or begins one. */
function enter(levels: Level[], column: number, isMap: boolean): Level {
  const isOver = (level?: Level): boolean =>
    !!level && (level.column > column || (level.column === column && isMap && !level.keys));
  while (isOver(levels.at(-1))) levels.pop();
  const last = levels.at(-1);
  if (last?.column === column && !!last.keys === isMap) return last;
  const level = { column, keys: isMap ? [] : undefined };
  levels.push(level);
  return level;
}

function readLine(cursor: Cursor, line: string): void {
  const { levels } = cursor;
  if (levels.at(-1)?.bracket) return readBrackets(cursor, line.trimStart());
  const [lead = ''] = /^ *(?:- +|-$)*/.exec(line) ?? [];
  for (const { index } of lead.matchAll(/-/g)) enter(levels, index, false);
  let rest = line.slice(lead.length);
  const [head, key] = KEY.exec(rest) ?? [];
  cursor.naming = !head && !/^[[{]/.test(rest);
  if (head ?? cursor.naming) enter(levels, lead.length, true).keys?.push(...(key ? [unquoted(key)] : []));
  rest = rest.slice(head?.length);
  cursor.typed = '';
  if (/^[[{]/.test(rest)) readBrackets(cursor, rest);
  else cursor.typed = rest;
}

/** `before` is the text up to the cursor. */
export function cursorAfter(before: string): Cursor {
  const lines = before.split(/\r?\n/);
  const cursor: Cursor = { levels: [], naming: true, typed: '' };
  const section = lines.findLastIndex((line) => /^[^\s#-]/.test(line));
  for (const line of lines.slice(Math.max(0, section), -1))
    if (!/^\s*(#|$)/.test(line)) readLine(cursor, line);
  readLine(cursor, lines.at(-1) ?? '');
  return cursor;
}
