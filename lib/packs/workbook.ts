import { closest, distance } from 'fastest-levenshtein';
import { oneOf, quoted } from '@/lib/words';
import type { Pack } from '@/lib/engine/pack';
import { labelFrom, type GroupShape, type ListShape, type Shape } from './shape';
import { cellsOf, childAt, itemsOf, valueAt, withValue, type Cells, type Node, type Path } from './tree';

export interface Named {
  id: string;
  name: string;
  /** The table that it comes from. */
  group?: string;
}

/** Normalises a name for matching, ignoring case, accents, spacing and punctuation. */
export const foldName = (text: string): string =>
  text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '');

/** The name that a misspelt one was most likely meant to be. */
export function nearest(text: string, names: readonly string[]): string | undefined {
  const [typed, folded] = [foldName(text.slice(0, 80)), names.map(foldName)];
  const sorted = (name: string): string => [...name].sort().join('');
  // Two letters that have changed places are two edits apart, which is too far for a short name.
  const isSwapped = (name: string): boolean =>
    name.length === typed.length && distance(typed, name) === 2 && sorted(name) === sorted(typed);
  const whole = folded.find((name) => typed.length > 2 && (name.startsWith(typed) || isSwapped(name)));
  const best = whole ?? (names.length > 0 ? closest(typed, folded) : undefined);
  if (
    best === undefined ||
    (!whole && distance(typed, best) > Math.max(typed.length > 4 ? 2 : 1, typed.length / 3))
  )
    return undefined;
  return names[folded.indexOf(best)];
}

export const suggestion = (text: string, names: readonly string[]): string => {
  const name = nearest(text, names);
  return name ? ` Did you mean ${name}?` : '';
};

interface Options {
  all: Named[];
  byId: Map<unknown, Named>;
  byName?: Map<string, Named[]>;
}

/**
 * A pack's tables together with their schema, which it uses to resolve paths and references. The tables may be a
 * draft's, with blank or wrong cells.
 */
export class Workbook {
  private readonly known = new Map<unknown, Options>();

  constructor(
    readonly shape: GroupShape,
    readonly tables: Pack['tables'],
  ) {}

  get root(): Node {
    return { shape: this.shape, value: this.tables, path: [] };
  }

  nodeAt(path: Path): Node | undefined {
    return path.reduce<Node | undefined>((node, key) => node && childAt(node, key), this.root);
  }

  listAt(path: Path): Node<ListShape> {
    const node = this.nodeAt(path);
    if (node?.shape.kind !== 'list') throw new Error(`There is no list at ${path.join('.')}`);
    return { ...node, shape: node.shape };
  }

  with(path: Path, value: unknown): Workbook {
    return new Workbook(this.shape, withValue(this.tables, path, value));
  }

  titleOf(table: string): string {
    const title = valueAt(this.tables, [table, 'title']);
    return typeof title === 'string' && title ? title.slice(0, 80) : labelFrom(table);
  }

  rowsOf(table: string): Cells[] {
    return itemsOf(valueAt(this.tables, [table, 'rows'])).map(cellsOf);
  }

  private index({ refers = [], where = {}, labels = {} }: Shape): Options {
    // Shapes that name the same tables share an index.
    const key = JSON.stringify([refers, where, labels]);
    const known = this.known.get(key);
    if (known) return known;
    const all: Named[] = Object.entries(labels).map(([id, name]) => ({ id, name }));
    for (const table of refers) {
      for (const row of this.rowsOf(table)) {
        if (typeof row.id !== 'string' || Object.entries(where).some(([key, value]) => row[key] !== value))
          continue;
        const name = typeof row.name === 'string' && row.name ? row.name : labelFrom(row.id);
        all.push({ id: row.id, name, group: this.titleOf(table) });
      }
    }
    const options = { all, byId: new Map(all.map((option) => [option.id, option])) };
    this.known.set(key, options);
    return options;
  }

  private options(shape: Shape): Options {
    const options = this.known.get(shape) ?? this.index(shape);
    this.known.set(shape, options);
    return options;
  }

  /** The values that an enum or a reference can take. */
  optionsOf(shape: Shape): Named[] {
    return this.options(shape).all;
  }

  nameOf(shape: Shape, id: unknown): string | undefined {
    return this.options(shape).byId.get(id)?.name;
  }

  /** The options whose name matches the typed text, or else whose id does. */
  named(shape: Shape, typed: string): Named[] {
    const options = this.options(shape);
    if (!options.byName) {
      const names = new Map<string, Named[]>();
      for (const option of options.all)
        names.set(foldName(option.name), [...(names.get(foldName(option.name)) ?? []), option]);
      options.byName = new Map([
        ...options.all.map((option): [string, Named[]] => [foldName(option.id), [option]]),
        ...names,
      ]);
    }
    return options.byName.get(foldName(typed)) ?? [];
  }

  /** Why a name or an id is none of the options. */
  whyUnknown(shape: Shape, typed: string): string {
    const names = this.optionsOf(shape).map(({ name }) => name);
    if (!shape.refers && names.length <= 8)
      return `${quoted(typed)} is not ${oneOf(names)}.${suggestion(typed, names)}`;
    const tables = oneOf((shape.refers ?? []).map((table) => this.titleOf(table)));
    const only = Object.values(shape.where ?? {}).join(', ');
    const place = only
      ? `among the ${only} rows of ${tables}`
      : tables
        ? `in ${tables}`
        : 'one of the choices';
    const [namesake] = this.named(shape, typed);
    const hint = namesake
      ? ` The id of ${namesake.name} is ${quoted(namesake.id)}.`
      : suggestion(typed, names);
    return `${quoted(typed)} is not ${place}.${hint}`;
  }
}
