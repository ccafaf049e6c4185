import { ClipboardPaste } from 'lucide-react';
import { useDeferredValue, useMemo, useState, type ReactNode } from 'react';
import { readPaste, usualHeadings, type Answers } from '@/lib/packs/paste';
import type { Path } from '@/lib/packs/tree';
import { placeOf } from '@/lib/packs/words';
import { counted } from '@/lib/words';
import { useDraft } from '../client/use-draft';
import { Button } from '../ui/button';
import { TextArea } from '../ui/field';
import { Modal } from '../ui/modal';
import { ErrorNotice, Notice } from '../ui/notice';
import { FileButton } from './file-button';
import { Lines, PastePreview } from './paste-preview';
import { CellQuestions, ColumnQuestions } from './paste-questions';
import { useEditor } from './use-editing';

function PasteForm({ path, close }: { path: Path; close(): void }): ReactNode {
  const { workbook, apply, campaign } = useEditor();
  const [text, keep, discard] = useDraft(`paste:${campaign.id}:${path.join('.')}`, '');
  const [answers, setAnswers] = useState<Answers>({});
  const [error, setError] = useState<Error | null>(null);
  const settled = useDeferredValue(text);
  const pasted = useMemo(
    () => (settled.trim() ? readPaste(workbook, path, settled, answers) : undefined),
    [workbook, path, settled, answers],
  );
  const { problems = [], losses = [], notes = [], gaps = [], preview } = pasted ?? {};
  const questions = pasted && {
    pasted,
    answers,
    answer: (changed: Answers) => setAnswers({ ...answers, ...changed }),
  };
  function setText(typed: string): void {
    setError(null);
    // A new first line means a different table, so discard the answers about the old one.
    if (typed.split('\n')[0] !== text.split('\n')[0]) setAnswers({});
    keep(typed);
  }
  return (
    <div className="grid grid-cols-1 gap-3 [&_textarea]:font-mono [&_textarea]:text-sm">
      <TextArea
        label="The table"
        hint={`Usual columns: ${usualHeadings(workbook, path).join(', ')}. Names must be as they are in your other tables.`}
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
      {questions && pasted.columns.length > 0 && <ColumnQuestions {...questions} />}
      {questions && <CellQuestions {...questions} />}
      <div aria-live="polite" className="empty:hidden">
        {problems.length > 0 && (
          <Notice tone="bad" title="This cannot be used yet">
            <Lines label="Problems" lines={problems} />
          </Notice>
        )}
      </div>
      {preview && preview.rows.length > 0 && (
        <div className="space-y-1">
          <h3 className="font-sans text-base font-medium">As it will be stored</h3>
          <PastePreview preview={preview} />
        </div>
      )}
      <div aria-live="polite" className="space-y-2 empty:hidden">
        {losses.length > 0 && (
          <Notice tone="warn" title="What will be lost or changed">
            <Lines label="Losses" lines={losses} />
          </Notice>
        )}
        {notes.length > 0 && (
          <Notice tone={gaps.length > 0 ? 'warn' : 'info'}>
            <Lines label="Notes" lines={[...gaps, ...notes]} />
          </Notice>
        )}
      </div>
      {pasted && preview && problems.length === 0 && (
        <Button
          look="primary"
          busy={settled !== text}
          onClick={() => {
            apply(pasted.workbook);
            discard();
            close();
          }}
        >
          Use {counted(preview.rows.length, 'row')}
        </Button>
      )}
    </div>
  );
}

export function PasteDialog({ path }: { path: Path }): ReactNode {
  const { workbook } = useEditor();
  return (
    <Modal
      wide
      trigger={
        <Button small>
          <ClipboardPaste /> Paste a table
        </Button>
      }
      title={`Paste into ${placeOf(workbook, path)}`}
      description="Copy it from a spreadsheet, a web page or a PDF, with its headings if it has any. Nothing changes until you have seen how it is read."
    >
      {(close) => <PasteForm path={path} close={close} />}
    </Modal>
  );
}
