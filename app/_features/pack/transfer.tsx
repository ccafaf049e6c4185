import { Download } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { Pack } from '@/lib/engine/pack';
import { packFileOf, readPackFile } from '@/lib/language/pack-files';
import { saveFile } from '../client/save-file';
import { Button } from '../ui/button';
import { Panel } from '../ui/layout';
import { Notice } from '../ui/notice';
import { CopyRules } from './copy-rules';
import { FileButton } from './file-button';
import { OverwriteQuestion } from './overwrite';
import { useEditor } from './use-editing';

export function Transfer(): ReactNode {
  const { system, draft, workbook, apply } = useEditor();
  const [incoming, setIncoming] = useState<Pack | Error>();
  function download(): void {
    saveFile(
      `${system.id}-pack.yaml`,
      new Blob([packFileOf(system, draft.pack)], { type: 'application/yaml' }),
    );
  }
  return (
    <Panel title="Take the tables elsewhere, or bring some in">
      <div className="flex flex-wrap gap-2">
        <Button small onClick={download}>
          <Download /> Export as YAML
        </Button>
        <FileButton
          accept=".yaml,.yml,.json"
          onText={(text) => setIncoming(readPackFile(system, text))}
          onError={setIncoming}
        >
          Import a pack
        </FileButton>
        <CopyRules />
      </div>
      {incoming instanceof Error ? (
        <Notice tone="bad" urgent title="That file was not imported, and your draft is as it was">
          {incoming.message}
        </Notice>
      ) : (
        incoming && (
          <div className="max-w-lg space-y-3">
            <p className="text-sm">Importing that file would do this to your draft:</p>
            <OverwriteQuestion
              label="What the import changes"
              to={incoming.tables}
              action="Import it"
              run={() => {
                apply(workbook.with([], incoming.tables));
                setIncoming(undefined);
              }}
              leave={() => setIncoming(undefined)}
            />
          </div>
        )
      )}
    </Panel>
  );
}
