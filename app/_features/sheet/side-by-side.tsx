import type { ReactNode } from 'react';
import type { SheetItem, SheetSection } from '@/lib/engine/sheet';
import { BroughtBadge, characterName } from '../character/labels';
import { Link } from '../ui/link';
import { Notated } from '../ui/notation';

interface Sheet {
  id: string;
  name: string;
  brought: boolean;
  interventions: string[];
  sections: SheetSection[];
}

/** A section of every sheet: for each of its rows, a cell for each character. */
interface Group {
  title: string;
  rows: { label: string; cells: ReactNode[] }[];
}

const COMPARED: readonly SheetSection['layout'][] = ['facts', 'scores', 'levels', 'tags'];

const valuesOf = (items: SheetItem[]): ReactNode[] =>
  items.map(({ notation, value }, index) => (
    <span key={index} className="block">
      <Notated notation={notation}>{value ?? '✓'}</Notated>
    </span>
  ));

const nameOf = ({ label, counted }: SheetItem): string => counted?.name ?? label;

function tallyOf(items: SheetItem[]): string {
  const count = items.reduce((sum, { counted }) => sum + (counted?.count ?? 1), 0);
  return count > 1 ? `×${count.toLocaleString('en')}` : '✓';
}

export function groupsOf(sheets: Sheet[]): Group[] {
  const sections = sheets
    .flatMap((sheet) => sheet.sections)
    .filter(({ layout }) => COMPARED.includes(layout));
  return [...new Map(sections.map(({ title, layout }) => [title, layout]))].flatMap(([title, layout]) => {
    const columns = sheets.map((sheet) =>
      (sheet.sections.find((each) => each.title === title)?.items ?? []).filter(
        ({ value }) => layout !== 'scores' || value !== undefined,
      ),
    );
    const labels = [...new Set(columns.flat().map(nameOf))];
    if (labels.length === 0) return [];
    if (layout === 'levels' || layout === 'tags') labels.sort((a, b) => a.localeCompare(b));
    const rows = labels.map((label) => ({
      label,
      cells: columns.map((items) => {
        const held = items.filter((item) => nameOf(item) === label);
        if (held.length === 0) return undefined;
        return layout === 'tags' ? tallyOf(held) : valuesOf(held);
      }),
    }));
    return { title, rows };
  });
}

const PINNED = 'sticky left-0 bg-panel text-left';

interface SideBySideProps<Of> {
  sheets: Of[];
  /** Renders what goes under a character's name. */
  caption(sheet: Of): ReactNode;
}

export function SideBySide<Of extends Sheet>({ sheets, caption }: SideBySideProps<Of>): ReactNode {
  return (
    <div
      role="group"
      aria-label="Sheets, which scroll sideways"
      tabIndex={0}
      className="relative overflow-x-auto"
    >
      <table className="w-full border-separate border-spacing-0 text-center text-sm">
        <thead>
          <tr>
            <td className={`${PINNED} w-28 sm:w-48`} />
            {sheets.map((sheet) => (
              <th key={sheet.id} scope="col" className="max-w-48 min-w-24 px-2 align-top font-normal">
                <Link href={`/characters/${sheet.id}`} className="link font-display text-base font-semibold">
                  {characterName(sheet)}
                </Link>
                <span className="block text-xs text-dim">{caption(sheet)}</span>
                <BroughtBadge brought={sheet.brought} />
                <span className="block text-xs text-warn">{sheet.interventions.join(' ')}</span>
              </th>
            ))}
          </tr>
        </thead>
        {groupsOf(sheets).map(({ title, rows }) => (
          <tbody key={title}>
            <tr>
              <th scope="rowgroup" colSpan={sheets.length + 1} className="pt-4 pb-1 text-left">
                <span className="eyebrow sticky left-0">{title}</span>
              </th>
            </tr>
            {rows.map(({ label, cells }) => (
              <tr key={label} className="*:border-t *:border-line *:py-1">
                <th scope="row" className={`${PINNED} min-w-24 pr-2 font-normal text-dim`}>
                  {label}
                </th>
                {cells.map((cell, index) => (
                  <td key={index} className="px-2">
                    {cell ?? <span className="text-dim">–</span>}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        ))}
      </table>
    </div>
  );
}
