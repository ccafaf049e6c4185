import type { ReactNode } from 'react';
import type { Provenance } from '@/lib/engine/pack';
import { houseRowsIn, tableMarks, type SourceMark } from '@/lib/packs/marks';
import type { Path } from '@/lib/packs/tree';
import { counted } from '@/lib/words';
import { Badge, type Tone } from '../ui/badge';
import { useEditor } from './use-editing';

const SOURCES: Record<Provenance['source'], { label: string; tone: Tone }> = {
  published: { label: 'From the book', tone: 'plain' },
  reconstructed: { label: 'Reconstructed', tone: 'plain' },
  'stand-in': { label: 'Stand-in', tone: 'warn' },
  house: { label: 'House', tone: 'accent' },
};

export function useMarks(id: string): { marks: SourceMark[]; houseRows: number[] } {
  const { system, workbook } = useEditor();
  const table = workbook.tables[id];
  if (!table) return { marks: [], houseRows: [] };
  return { marks: tableMarks(system, id, table), houseRows: houseRowsIn(system, id, table) };
}

export function TableBadges({ table, except }: { table: string; except?: Provenance['source'] }): ReactNode {
  const { marks, houseRows } = useMarks(table);
  const part = houseRows.length > 0 ? counted(houseRows.length, 'house row') : 'House changes';
  return marks
    .filter(({ source }) => source !== except)
    .map(({ source, partly }) => (
      <Badge key={source} tone={SOURCES[source].tone}>
        {partly ? part : SOURCES[source].label}
      </Badge>
    ));
}

/** Marks one of the GM's rows, in a table that also has built-in rows. */
export function HouseBadge({ path: [table, , index, inner] }: { path: Path }): ReactNode {
  const { houseRows } = useMarks(String(table));
  return inner === undefined && houseRows.includes(Number(index)) && <Badge tone="accent">House</Badge>;
}
