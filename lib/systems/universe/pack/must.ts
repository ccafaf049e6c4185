import type { Table } from '@/lib/engine/pack';

export type Problems = Generator<string>;

export const idsOf = (rows: readonly { id: string }[]): string[] => rows.map(({ id }) => id);

export function* mustName(
  where: string,
  ids: readonly (string | undefined)[] | undefined,
  table: Table<{ id: string }>,
): Problems {
  for (const id of ids ?? []) {
    if (id !== undefined && !table.rows.some((row) => row.id === id))
      yield `${where}: "${id}" is not in the table ${table.title}.`;
  }
}

export function* mustDiffer(where: string, keys: readonly (string | number)[]): Problems {
  const seen = new Set<string | number>();
  for (const key of keys) {
    if (seen.has(key)) yield `${where}: "${key}" is listed twice.`;
    seen.add(key);
  }
}

/** The rows must give one result for every total. Only a roll with no modifiers has a lowest and a highest. */
export function* mustCover(
  { title, rows }: Table<{ from?: number; to?: number }>,
  { lowest = -Infinity, highest = Infinity, step = 1 } = {},
): Problems {
  const spans = rows.map(({ from = -Infinity, to = Infinity }) => ({ from, to }));
  for (const [index, { from, to }] of spans.entries()) {
    const before = spans[index - 1];
    if (from > to) yield `${title}, row ${index + 1}: it starts above its end.`;
    if (before && from !== before.to + step) {
      yield `${title}, row ${index + 1}: it must start just above the end of the row before.`;
    }
    if (index === 0 && from > lowest) yield `${title}: the lowest totals have no row.`;
    if (index === spans.length - 1 && to < highest) yield `${title}: the highest totals have no row.`;
  }
}
