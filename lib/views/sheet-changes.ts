import type { Figure } from '@/lib/engine/figures';
import type { Sheet, SheetItem, SheetSection } from '@/lib/engine/sheet';

/** One line that differs between two sheets. `before` or `after` is missing if that sheet lacks the line. */
export interface SheetChange {
  section: string;
  label: string;
  before?: string;
  after?: string;
  /** The sentences that its description has gained. */
  note?: string;
}

interface Line {
  label: string;
  value: string;
  note?: string;
}

function itemLines({ label, counted, value, total, max, note }: SheetItem, { layout }: SheetSection): Line[] {
  if (counted) return [{ label: counted.name, value: `×${counted.count.toLocaleString('en')}`, note }];
  const isList = layout === 'tags' || layout === 'levels';
  const shown = layout === 'tracks' ? max : isList ? (value ?? 'yes') : value;
  if (shown === undefined) return [];
  return [{ label, value: total === undefined ? `${shown}` : `${shown} (total ${total})`, note }];
}

function figureLines(figure: Figure): Line[] {
  if (figure.kind !== 'grid') return figure.rows.map(({ label, value }) => ({ label, value }));
  return figure.rows.flatMap(({ label, cells }) =>
    cells.flatMap((cell, index) =>
      cell ? { label: `${label} ${figure.columns[index]}`.trim(), value: cell.text, note: cell.mark } : [],
    ),
  );
}

/** A sheet's lines, keyed by section and label, plus a count if a section repeats a label. */
function linesOf({ sections }: Sheet): Map<string, Line & { section: string }> {
  const lines = new Map<string, Line & { section: string }>();
  for (const section of sections.filter(({ glossary }) => !glossary)) {
    const { title, items, figure } = section;
    const drawn = figure ? figureLines(figure) : [];
    for (const line of [...items.flatMap((item) => itemLines(item, section)), ...drawn]) {
      let key = JSON.stringify([title, line.label]);
      while (lines.has(key)) key += '+';
      lines.set(key, { ...line, section: title });
    }
  }
  return lines;
}

/** Those of a note that is prose, as a focus's is. A few words, such as "readied", have none. */
const sentencesOf = (line?: Line): string[] => (line?.note?.endsWith('.') ? line.note.split(/(?<=\.) /) : []);

/** Compares the displayed sheets rather than the values, so that derived figures such as saves are listed too. */
export function sheetChanges(older: Sheet, newer: Sheet): SheetChange[] {
  const [was, now] = [linesOf(older), linesOf(newer)];
  return [...new Map([...was, ...now])].flatMap(([key, { section, label }]) => {
    const [from, to] = [was.get(key), now.get(key)];
    const gained = sentencesOf(to).filter((sentence) => !sentencesOf(from).includes(sentence));
    if (gained.length > 0)
      return { section, label, before: from?.value, after: to?.value, note: gained.join(' ') };
    const noted = from && to && from.note !== to.note;
    const [before, after] = [from, to].map((line) =>
      noted && line?.note ? `${line.value} (${line.note})` : line?.value,
    );
    return before === after ? [] : { section, label, before, after };
  });
}
