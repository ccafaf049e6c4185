import { canonical, hashOfText } from '@/lib/ledger/chain';
import type { Rules } from '@/lib/ledger/file';
import { memo } from '@/lib/memo';
import type { Pack, Table } from './pack';

// A pack is large and never changes, so each is written out and hashed once. An edit shares the tables that it
// leaves alone with the pack that it was made from.

/** The canonical JSON of an object, from that of its fields. */
const objectText = (fields: Record<string, string>): string =>
  `{${Object.keys(fields)
    .sort()
    .map((key) => `${JSON.stringify(key)}:${fields[key]}`)
    .join()}}`;

const textsOf = <Value>(
  fields: Record<string, Value>,
  text: (value: Value) => string,
): Record<string, string> =>
  Object.fromEntries(Object.entries(fields).map(([key, value]) => [key, text(value)]));

const tableText = memo((table: Table) => canonical(table));

export const tableHash = memo((table: Table) => hashOfText(tableText(table)));

const readFrom = new WeakMap<Pack, string>();

/** Reads a pack from its canonical JSON, which then need not be worked out again. */
export function packFrom(text: string): Pack {
  const pack = JSON.parse(text) as Pack;
  readFrom.set(pack, text);
  return pack;
}

export const packText = memo((pack: Pack): string => {
  const { tables, ...rest } = pack;
  return (
    readFrom.get(pack) ??
    objectText({ ...textsOf(rest, canonical), tables: objectText(textsOf(tables, tableText)) })
  );
});

export const packHash = memo((pack: Pack) => hashOfText(packText(pack)));

export const rulesHash = memo(({ pack, ...rest }: Rules & { pack: Pack }) =>
  hashOfText(objectText({ ...textsOf(rest, canonical), pack: packText(pack) })),
);
