import type { GroupShape, Shape } from './shape';

/** From a pack's `tables` down to a value: `['careers', 'rows', 3, 'name']`. */
export type Path = readonly (string | number)[];

export type Cells = Record<string, unknown>;

export const isCells = (value: unknown): value is Cells =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

export const cellsOf = (value: unknown): Cells => (isCells(value) ? value : {});

export const itemsOf = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);

/** A draft may leave anything unfilled. */
export const isBlank = (value: unknown): boolean => value === undefined || value === null || value === '';

export const isWithin = (path: Path, outer: Path): boolean =>
  outer.every((key, depth) => key === path[depth]);

export const valueAt = (root: unknown, path: Path): unknown =>
  path.reduce((value, key) => (typeof key === 'number' ? itemsOf(value)[key] : cellsOf(value)[key]), root);

/** Sets a value immutably, sharing all that is unchanged. Setting a field to undefined removes it. */
export function withValue<Root>(root: Root, [key, ...rest]: Path, value: unknown): Root {
  if (key === undefined) return value as Root;
  const inner = withValue(valueAt(root, [key]), rest, value);
  if (typeof key === 'number') return itemsOf(root).toSpliced(key, 1, inner ?? null) as Root;
  const cells = { ...cellsOf(root), [key]: inner };
  if (inner === undefined) delete cells[key];
  return cells as Root;
}

/** The fields that an object has: for an effect, those of its type. */
export function groupFor(shape: Shape, value: unknown): GroupShape | undefined {
  if (shape.kind === 'union') return shape.variants.find(({ key }) => key === cellsOf(value).type);
  return shape.kind === 'group' ? shape : undefined;
}

export interface Node<Kind extends Shape = Shape> {
  shape: Kind;
  value: unknown;
  path: Path;
}

export function childAt({ shape, value, path }: Node, key: string | number): Node | undefined {
  const inner =
    shape.kind === 'list' ? shape.item : groupFor(shape, value)?.fields.find((field) => field.key === key);
  const fits = (shape.kind === 'list') === (typeof key === 'number');
  return inner && fits ? { shape: inner, value: valueAt(value, [key]), path: [...path, key] } : undefined;
}

export function childrenOf({ shape, value, path }: Node): Node[] {
  if (isBlank(value)) return [];
  if (shape.kind === 'list')
    return itemsOf(value).map((item, index) => ({ shape: shape.item, value: item, path: [...path, index] }));
  const cells = cellsOf(value);
  return (groupFor(shape, value)?.fields ?? []).map((field) => ({
    shape: field,
    value: cells[field.key],
    path: [...path, field.key],
  }));
}

/** A node and all within it, in the order of the schema. It goes no deeper than the schema does. */
export function* nodesIn(root: Node): Generator<Node> {
  for (let stack = [root], node; (node = stack.pop());) {
    yield node;
    stack.push(...childrenOf(node).reverse());
  }
}
