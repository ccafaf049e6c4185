import { Undo2 } from 'lucide-react';
import { useMemo, useState, type ReactNode } from 'react';
import type { Pack } from '@/lib/engine/pack';
import { custom } from '@/lib/language/custom';
import { CUSTOM, readOutline, type GameFile } from '@/lib/language/file';
import { placeInTables } from '@/lib/language/load';
import { Mistakes as Found } from '@/lib/language/mistake';
import { readSource } from '@/lib/language/source';
import { textWith } from '@/lib/language/write-tables';
import { packOf } from '@/lib/packs/schema';
import { Page } from '../pack/editor';
import { TableCards } from '../pack/overview';
import { EditingContext, useEditing } from '../pack/use-editing';
import { Button } from '../ui/button';
import { Panel } from '../ui/layout';
import { Empty } from '../ui/states';
import { useWriting } from './context';
import { NewTable } from './new-table';
import { Mistakes } from './problems';

/**
 * The file as the grids found it, and its tables as they have them now. A row that is half filled in may not read back
 * from the text, so the text is read again only when something else has changed it.
 */
interface Opened {
  text: string;
  file?: GameFile;
  tables: Pack['tables'];
}

function opened(text: string): Opened {
  const source = readSource(text);
  const file = source.problem ? undefined : readOutline(source, new Found());
  return { text, file, tables: file?.tables ?? {} };
}

interface OpenGridsProps {
  file: GameFile;
  tables: Pack['tables'];
  change(tables: Pack['tables']): void;
}

function OpenGrids({ file, tables, change }: OpenGridsProps): ReactNode {
  const { campaign, packs, draft, reading } = useWriting();
  const packSchema = useMemo(() => packOf(CUSTOM, file.schema), [file]);
  const pack = useMemo((): Pack => ({ format: 'muster-pack', version: 1, system: CUSTOM, tables }), [tables]);
  const system = useMemo(() => ({ ...custom, packSchema, pack }), [packSchema, pack]);
  // The text as a whole is saved, and its conflicts settled, by the bar below.
  const editing = useEditing(campaign, packs, system, {
    pack,
    change: (changed) => change({ ...tables, ...changed }),
    unsaved: draft.unsaved,
    error: null,
    retry() {},
    conflicts: {},
    resolve() {},
  });
  const inCells = reading.problems
    .map(({ path, message }) => ({ path: placeInTables(file, path), message }))
    .filter(({ path }) => path.length > 3);
  const problems = editing.problems.length > 0 || reading.text !== draft.text ? editing.problems : inCells;
  return (
    <EditingContext value={{ ...editing, problems }}>
      <fieldset disabled={campaign.archived} className="min-w-0 space-y-4">
        <Page>
          <Panel title="Tables" aside={<NewTable />}>
            <p className="text-sm text-dim">
              What you change or paste here is written into the text. To add a column of your own, give it to
              one row there.
            </p>
            <TableCards tables={Object.keys(tables)} />
          </Panel>
        </Page>
        {editing.undo && (
          <Button small onClick={editing.undo}>
            <Undo2 /> Undo
          </Button>
        )}
      </fieldset>
    </EditingContext>
  );
}

/** The game's tables, in the grids that every pack has. */
export function Grids(): ReactNode {
  const { draft } = useWriting();
  const [held, setHeld] = useState(() => opened(draft.text));
  const [seen, setSeen] = useState(draft.text);
  if (seen !== draft.text) {
    setSeen(draft.text);
    if (held.text !== draft.text) setHeld(opened(draft.text));
  }
  const { file, tables } = held;
  if (!file)
    return (
      <div className="space-y-3">
        <Empty>The tables cannot be read from the text. Put it right there first.</Empty>
        <Mistakes />
      </div>
    );
  const change = (changed: Pack['tables']): void => {
    const text = textWith(file, changed);
    setHeld({ text, file, tables: changed });
    draft.change(text);
  };
  return <OpenGrids file={file} tables={tables} change={change} />;
}
