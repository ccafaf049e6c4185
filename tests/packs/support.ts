import { workbookOf, problemInWords, problemsIn } from '@/lib/packs/inspect';

export const builtIn = (system) => workbookOf(system.packSchema, system.pack);

export const packOf = (system, workbook) => ({ ...system.pack, tables: workbook.tables });

export const rowOf = (table, id) => table.rows.find((row) => row.id === id);

export function edited(system, edit) {
  const pack = structuredClone(system.pack);
  edit(pack.tables);
  return pack;
}

/** The path of a row, or of something in it. */
export const pathOf = (system, table, id, ...rest) => [
  table,
  'rows',
  system.pack.tables[table].rows.findIndex((row) => row.id === id),
  ...rest,
];

export const faultsIn = (system, workbook) =>
  problemsIn(system.packSchema, packOf(system, workbook)).map((problem) => problemInWords(workbook, problem));
