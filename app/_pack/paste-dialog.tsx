import clsx from 'clsx';
import { ClipboardPaste } from 'lucide-react';
import { useDeferredValue, useMemo, useState, type ReactNode } from 'react';
import { coverageProblems } from '@/lib/engine/packs/coverage';
import { firstOf } from '@/lib/engine/packs/inspect';
import { readPaste, usualHeadings, type Pasted } from '@/lib/engine/packs/paste';
import type { Path } from '@/lib/engine/packs/tree';
import { placeOf } from '@/lib/engine/packs/words';
import { counted } from '@/lib/words';
import { useDraft } from '../_client/use-draft';
import { Button } from '../_ui/button';
import { TextArea } from '../_ui/field';
import { Modal } from '../_ui/modal';
import { ErrorNotice, Notice } from '../_ui/notice';
import { FileButton } from './file-button';
import { CONTROL } from './inputs';
import { useEditor } from './use-editing';

const MOST_SHOWN = 100;

function Preview({
  pasted: { columns, choices, rows },
  choose,
}: {
  pasted: Pasted;
  choose(index: number, label: string): void;
}): ReactNode {
  return (
    <div
      role="region"
      aria-label="Preview"
      tabIndex={0}
      className="max-h-96 overflow-auto rounded-md border border-line"
    >
      <table className="w-full text-left text-sm">
        <thead className="sticky top-0 bg-well">
          <tr>
            {columns.map(({ heading, label = '' }, index) => (
              <th key={index} className="p-1.5 font-normal">
                <select
                  aria-label={`What ${heading || `column ${index + 1}`} is`}
                  className={clsx(CONTROL, 'min-w-32')}
                  value={label}
                  onChange={({ target }) => choose(index, target.value)}
                >
                  <option value="">Leave out</option>
                  {choices.map((choice) => (
                    <option key={choice}>{choice}</option>
                  ))}
                </select>
              </th>
            ))}
          </tr>
        </thead>
        <tbody className="divide-y divide-line">
          {rows.slice(0, MOST_SHOWN).map((cells, row) => (
            <tr key={row}>
              {cells.map((cell, index) => (
                <td
                  key={index}
                  className={clsx('px-3 py-1.5 align-top', !columns[index]?.label && 'text-dim line-through')}
                >
                  {cell.slice(0, 500)}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

function Lines({ lines }: { lines: readonly string[] }): ReactNode {
  return lines.map((line, index) => <p key={index}>{line}</p>);
}

function PasteForm({ path, close }: { path: Path; close(): void }): ReactNode {
  const { book, apply, campaign } = useEditor();
  const [text, keep, discard] = useDraft(`paste:${campaign.id}:${path.join('.')}`, '');
  const [chosen, setChosen] = useState<Record<number, string>>({});
  const [error, setError] = useState<Error | null>(null);
  const settled = useDeferredValue(text);
  const pasted = useMemo(
    () => (settled.trim() ? readPaste(book, path, settled, chosen) : undefined),
    [book, path, settled, chosen],
  );
  const usable = pasted?.problems.length === 0;
  const list = pasted?.book.listAt(path);
  const gaps =
    usable && list?.shape.covers
      ? firstOf(coverageProblems(pasted.book, list), 5).map(({ message }) => message)
      : [];
  function setText(typed: string): void {
    setError(null);
    keep(typed);
  }
  return (
    <div className="grid grid-cols-1 gap-3 [&_textarea]:font-mono [&_textarea]:text-sm">
      <TextArea
        label="The table"
        hint={`Usual columns: ${usualHeadings(book, path).join(', ')}. Names must be as they are in your other tables.`}
        rows={6}
        wrap="off"
        spellCheck={false}
        value={text}
        onChange={({ target }) => setText(target.value)}
      />
      <div>
        <FileButton accept=".csv,.tsv,.txt" onText={setText} onError={setError}>
          Upload a CSV file
        </FileButton>
      </div>
      <ErrorNotice error={error} />
      {pasted && pasted.columns.length > 0 && (
        <Preview pasted={pasted} choose={(index, label) => setChosen({ ...chosen, [index]: label })} />
      )}
      <div aria-live="polite" className="space-y-2 empty:hidden">
        {pasted && !usable && (
          <Notice tone="bad" title="This cannot be used yet">
            <Lines lines={pasted.problems} />
          </Notice>
        )}
        {pasted && pasted.notes.length + gaps.length > 0 && (
          <Notice tone={gaps.length > 0 ? 'warn' : 'info'}>
            <Lines lines={[...pasted.notes.slice(0, 10), ...gaps]} />
          </Notice>
        )}
      </div>
      {usable && (
        <Button
          look="primary"
          busy={settled !== text}
          onClick={() => {
            apply(pasted.book);
            discard();
            close();
          }}
        >
          Use {counted(pasted.rows.length, 'row')}
        </Button>
      )}
    </div>
  );
}

export function PasteDialog({ path }: { path: Path }): ReactNode {
  const { book } = useEditor();
  return (
    <Modal
      wide
      trigger={
        <Button small>
          <ClipboardPaste /> Paste a table
        </Button>
      }
      title={`Paste into ${placeOf(book, path)}`}
      description="Copy it from a spreadsheet, a web page or a PDF, with its headings if it has any. Nothing changes until you have seen how it is read."
    >
      {(close) => <PasteForm path={path} close={close} />}
    </Modal>
  );
}
