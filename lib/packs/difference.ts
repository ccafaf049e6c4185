import { canonical } from '@/lib/ledger/chain';
import type { Workbook } from './workbook';
import { fieldOf, isOwnId, type ListShape, type Shape } from './shape';
import { cellsOf, childrenOf, isBlank, itemsOf, valueAt, type Node, type Path } from './tree';
import { entryName, inWords, keysOf, placeOf } from './words';

/** One change, with its path in the newer tables. */
export interface Difference {
  path: Path;
  words: string;
}

const same = (a: unknown, b: unknown): boolean => a === b || canonical(a) === canonical(b);

/** A key for matching each entry between versions: its id, its key fields, its first total, or else its index. */
export function identities(shape: ListShape, entries: readonly unknown[]): string[] {
  const id = fieldOf(shape, 'id');
  const keys =
    isOwnId(id) && !shape.faces ? ['id'] : shape.covers ? ['from'] : keysOf(shape).map(({ key }) => key);
  return entries.map((entry, index) =>
    canonical(keys.length > 0 ? keys.map((key) => cellsOf(entry)[key]) : index),
  );
}

/** Describes a row that has no name, only a roll. */
function contents(workbook: Workbook, list: ListShape, entry: unknown): string {
  if (fieldOf(list, 'name') || !(list.covers || list.faces)) return '';
  const words = inWords(
    workbook,
    list.item,
    list.covers ? { ...cellsOf(entry), from: undefined, to: undefined } : entry,
  );
  return words && ` (${words})`;
}

class Comparison {
  constructor(
    private readonly old: Workbook,
    private readonly now: Workbook,
  ) {}

  private at(path: Path, words: string): Difference {
    return { path, words: `${placeOf(this.now, path)}: ${words}` };
  }

  private *rows(before: unknown[], node: Node, shape: ListShape): Generator<Difference> {
    const [was, is] = [identities(shape, before), identities(shape, itemsOf(node.value))];
    for (const [index, entry] of childrenOf(node).entries()) {
      const place = was.indexOf(is[index] ?? '');
      if (place < 0) yield this.at(entry.path, `added${contents(this.now, shape, entry.value)}`);
      else yield* this.changes(before[place], entry);
    }
    for (const [index, identity] of was.entries()) {
      if (!is.includes(identity))
        yield this.at(
          node.path,
          `${entryName(this.old, shape, before[index], index)} removed${contents(this.old, shape, before[index])}`,
        );
    }
    const kept = (these: string[], those: string[]): string[] => these.filter((each) => those.includes(each));
    if (!same(kept(was, is), kept(is, was))) yield this.at(node.path, 'put in another order');
  }

  /** Describes a change to a list of names by what was added and removed. */
  private listing({ item }: ListShape, before: unknown[], after: unknown[]): string {
    const only = (workbook: Workbook, these: unknown[], those: unknown[], verb: string): string[] => {
      const names = these
        .filter((each) => !those.some((other) => same(each, other)))
        .map((each) => inWords(workbook, item, each));
      return names.length > 0 ? [`${names.join(', ')} ${verb}`] : [];
    };
    return [...only(this.now, after, before, 'added'), ...only(this.old, before, after, 'removed')].join(
      '; ',
    );
  }

  private replaced(shape: Shape, before: unknown, after: unknown): string {
    if (shape.key === 'off') return after ? 'barred' : 'back in play';
    const listed =
      shape.kind === 'list' &&
      shape.distinct &&
      !shape.joiner &&
      this.listing(shape, itemsOf(before), itemsOf(after));
    const nothing = shape.kind === 'flag' ? 'no' : 'nothing';
    return (
      listed ||
      `${inWords(this.old, shape, before) || nothing} → ${inWords(this.now, shape, after) || nothing}`
    );
  }

  *changes(before: unknown, node: Node): Generator<Difference> {
    const { shape, value, path } = node;
    if (same(before, value) || (path.length === 2 && shape.key === 'source')) return;
    if (path.length === 2 && shape.key === 'note' && isBlank(value)) return;
    if (
      shape.kind === 'list' &&
      (shape.faces || (shape.item.kind === 'group' && (shape.each || !shape.item.phrases)))
    ) {
      yield* this.rows(itemsOf(before), node, shape);
    } else if (shape.kind === 'group' && before && value) {
      for (const child of childrenOf(node)) yield* this.changes(valueAt(before, [child.shape.key]), child);
    } else {
      yield this.at(shape.key === 'off' ? path.slice(0, -1) : path, this.replaced(shape, before, value));
    }
  }
}

/** How one set of tables differs from an earlier one, in words. */
export const differences = (old: Workbook, now: Workbook): Difference[] => [
  ...new Comparison(old, now).changes(old.tables, now.root),
];
