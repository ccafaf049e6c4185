import { allOf, counted, oneOf } from '@/lib/words';
import type { Column } from './column';
import type { RowPlacer } from './place';

/** What the GM is told about a paste. */
export interface Report {
  /** Any one of these blocks the paste. */
  problems: string[];
  /** What is left out of the paste, and what the table will no longer have. */
  losses: string[];
  notes: string[];
}

/** The rows as they will be stored. */
export interface Preview {
  headings: { label: string; given: boolean }[];
  /** `was` is what a cell overwrites. */
  rows: { text: string; was?: string }[][];
}

/** Shows every field that is given or has a value, and reports what the table loses. */
export function previewOf(
  { placed, removed, unfilled, nameOf }: RowPlacer,
  columns: readonly Column[],
  given: readonly Column[],
  { losses, notes }: Report,
): Preview {
  const isGiven = ({ label }: Column): boolean => given.some((each) => (each.partOf ?? each.label) === label);
  const wholes = columns.filter(({ partOf }) => !partOf);
  const others = wholes.filter(
    (column) =>
      !isGiven(column) && placed.some(({ before = {}, after }) => column.show(after) || column.show(before)),
  );
  const shown = [...wholes.filter(isGiven), ...others];
  const rows = placed.map(({ before, after }) =>
    shown.map(({ label, show }) => {
      const [text, was] = [show(after), before && show(before)];
      if (before && was && !text) losses.push(`${nameOf(before)}, ${label}: “${was}” is cleared.`);
      return was && was !== text ? { text, was } : { text };
    }),
  );
  const overwritten = rows.flat().filter(({ text, was }) => text && was).length;
  if (overwritten > 0)
    losses.push(`${counted(overwritten, 'cell')} will be overwritten. The old text is struck through above.`);
  for (const row of removed) {
    const cells = wholes.map(({ label, show }) => show(row) && `${label}: ${show(row)}`);
    losses.push(`A row is removed. ${cells.filter(Boolean).join(' · ')}`);
  }

  const added = placed.filter(({ before }) => !before).length;
  const counts = { added, updated: placed.length - added, removed: removed.length };
  const done = Object.entries(counts).filter(([, count]) => count > 0);
  notes.unshift(`${allOf(done.map(([verb, count]) => `${counted(count, 'row')} will be ${verb}`))}.`);
  const absent = wholes.filter((column) => !isGiven(column) && (column.usual || others.includes(column)));
  const what = [
    added < placed.length && 'Updated rows keep what they have.',
    added > 0 && 'Look over the new rows afterwards.',
  ];
  if (absent.length > 0)
    notes.push(
      `No column gives ${oneOf(absent.map(({ label }) => label))}. ${what.filter(Boolean).join(' ')}`,
    );
  if (unfilled.length > 0)
    notes.push(`Nothing is given for a roll of ${allOf(unfilled.map(String))}, which stays as it is.`);
  return { headings: shown.map((column) => ({ label: column.label, given: isGiven(column) })), rows };
}
