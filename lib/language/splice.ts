import { isCollection, isNode, isPair, isSeq, stringify, type YAMLMap, type YAMLSeq } from 'yaml';

// Changes parts of a YAML text in place. The library's own writer would lay the whole file out afresh.

/** An entry of a list or a map as it is to be written: in a list, without its dash. */
export interface NewEntry {
  /** The place of the entry that it was, whose comments it keeps. */
  was?: number;
  text: string;
}

export const startOf = (node: unknown): number =>
  isPair(node) ? startOf(node.key) : isNode(node) ? (node.range?.[0] ?? 0) : 0;

/** The comment on the rest of a line. */
function remarkAt(text: string, offset: number): string {
  const remark = /[ \t]*#.*/y;
  remark.lastIndex = offset;
  return remark.exec(text)?.[0] ?? '';
}

/** Just after its last character. A list or a map without brackets also owns the comment on its last line. */
export function endOf(text: string, node: unknown): number {
  if (isPair(node)) return Math.max(endOf(text, node.key), endOf(text, node.value));
  if (isCollection(node) && !node.flow) {
    const last = endOf(text, node.items.at(-1));
    return last + remarkAt(text, last).length;
  }
  return isNode(node) ? text.slice(0, node.range?.[1]).trimEnd().length : 0;
}

export const textOf = (text: string, node: unknown): string => text.slice(startOf(node), endOf(text, node));

export const columnAt = (text: string, offset: number): number =>
  offset - text.lastIndexOf('\n', offset - 1) - 1;

/** A value on one line, which reads the same inside brackets and outside. */
export function inline(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(inline).join(', ')}]`;
  if (typeof value === 'boolean') return value ? 'yes' : 'no';
  if (typeof value === 'string' && /[\p{Cc}\p{Zl}\p{Zp}]/u.test(value)) return JSON.stringify(value);
  const options = { collectionStyle: 'flow', flowCollectionPadding: false, lineWidth: 0 } as const;
  return stringify([value ?? ''], options)
    .trim()
    .slice(1, -1);
}

/** The text of a list or a map with these entries in place of its own. The comments between entries are kept. */
export function withEntries(text: string, node: YAMLMap | YAMLSeq, entries: readonly NewEntry[]): string {
  const { items, flow } = node;
  const [start, end] = [startOf(node), endOf(text, node)];
  if (items.length === 0) {
    const inner = entries.map((entry) => entry.text).join(', ');
    return isSeq(node) ? `[${inner}]` : `{ ${inner} }`;
  }
  const dash = isSeq(node) && !flow ? '- ' : '';
  const newLine = `\n${' '.repeat(columnAt(text, flow ? startOf(items[0]) : start))}`;
  const usualGap = flow ? ', ' : `${newLine}${dash}`;
  const gaps = items.map((item, place) =>
    place === 0 ? usualGap : text.slice(endOf(text, items[place - 1]), startOf(item)),
  );
  const remarks = items.map((item) => (flow ? '' : remarkAt(text, endOf(text, item))));
  const leads = gaps.map((gap, place) => gap.slice(remarks[place - 1]?.length));
  const kept = new Set(entries.map(({ was }) => was));
  const orphans = (from: number): string => {
    let comments = '';
    for (let place = from; place < items.length && !kept.has(place); place++)
      for (const [comment] of `${leads[place]}\n${remarks[place]}`.matchAll(/#.*/g))
        comments += `${newLine}${comment}`;
    return comments && flow ? `${comments}${newLine}` : comments;
  };
  const parts = entries.map(({ was, text: written }, place) => {
    const lead = was === undefined ? usualGap : (leads[was] ?? usualGap);
    const first = flow ? lead.replace(',', '').trimStart() : lead.trimStart();
    const after = was === undefined ? '' : `${remarks[was]}${orphans(was + 1)}`;
    const opening = was === 0 && !flow ? text.slice(start, startOf(items[0])) : first;
    return `${place === 0 ? opening : lead}${written}${after}`;
  });
  const lost = orphans(0).trimStart();
  const body = `${lost && !flow ? `${lost}${newLine}` : lost}${parts.join('')}`;
  if (!flow) return entries.length > 0 ? body : `${body}  ${isSeq(node) ? '[]' : '{}'}`;
  const closing = text.slice(endOf(text, items.at(-1)), end);
  return `${text.slice(start, startOf(items[0]))}${body}${entries.length > 0 ? closing : closing.replace(',', '')}`;
}

/** The text of a map with some fields changed, added, or taken out where they are undefined. */
export function withFields(
  text: string,
  node: YAMLMap,
  changes: ReadonlyMap<string, { name: string; text: string } | undefined>,
  idOf: (key: string) => string,
  before?: string,
): string {
  const ids = node.items.map(({ key }) => idOf(String(key)));
  const entries = node.items.flatMap((pair, was): NewEntry[] => {
    const id = ids[was] ?? '';
    if (!changes.has(id)) return [{ was, text: textOf(text, pair) }];
    const change = changes.get(id);
    if (!change) return [];
    // A list that begins on a later line must stay there.
    const head =
      isCollection(pair.value) && id === before ? text.slice(startOf(pair), startOf(pair.value)) : '';
    return [{ was, text: `${head || `${textOf(text, pair.key)}: `}${change.text}` }];
  });
  const added = [...changes].flatMap(([id, change]) =>
    change && !ids.includes(id) ? { id, text: `${inline(change.name)}: ${change.text}` } : [],
  );
  const place = entries.findIndex(({ was = -1 }) => ids[was] === before);
  return withEntries(text, node, entries.toSpliced(place < 0 ? entries.length : place, 0, ...added));
}
