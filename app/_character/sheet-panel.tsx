import { useMutation } from '@tanstack/react-query';
import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import type { CharacterView } from '@/server/services/character-views';
import { useTRPCClient } from '../_client/api';
import { Button } from '../_ui/button';
import { Panel } from '../_ui/layout';
import { ErrorNotice } from '../_ui/notice';
import { Caveats, HouseRules } from '../_ui/rule-notes';
import { Behind } from './behind';
import { Section } from './sheet-section';

/** The ids of the values that the player's latest command changed. The rolls of one command share a key. */
function latestChanges({ log, ledger, status }: CharacterView): Set<string> {
  const last = ledger.findLast(({ kind }) => kind !== 'approve-roll' && kind !== 'void');
  if (!last || status !== 'draft') return new Set();
  const command =
    last.kind === 'roll' ? ledger.filter((entry) => entry.kind === 'roll' && entry.key === last.key) : [last];
  return new Set(
    command.map(({ seq }) => log[seq]).flatMap((line) => (line && 'changed' in line ? line.changed : [])),
  );
}

function DownloadButton({ character: { id, name } }: { character: CharacterView }): ReactNode {
  const client = useTRPCClient();
  const download = useMutation({
    async mutationFn() {
      const file = await client.character.file.query({ characterId: id });
      const href = URL.createObjectURL(new Blob([JSON.stringify(file)], { type: 'application/json' }));
      const stem = name.match(/[\p{L}\p{N}]+/gu)?.join('-') ?? 'character';
      Object.assign(document.createElement('a'), { href, download: `${stem}.muster.json` }).click();
      URL.revokeObjectURL(href);
    },
  });
  return (
    <>
      <Button small busy={download.isPending} onClick={() => download.mutate()}>
        <Download /> Download character file
      </Button>
      <ErrorNotice error={download.error} />
    </>
  );
}

export function SheetPanel({
  character,
  privy,
  className,
}: {
  character: CharacterView;
  /** Whether the reader is its player or the GM. */
  privy: boolean;
  className?: string;
}): ReactNode {
  const { sheet, notes, houseRules, credits, interventions, caveats } = character;
  const changed = latestChanges(character);
  return (
    <Panel
      title="Sheet"
      aside={<span className="text-sm text-dim">{sheet.headline}</span>}
      className={className}
    >
      {sheet.sections.map((section) => (
        <Section
          key={section.title}
          section={section}
          changed={changed}
          credits={credits}
          behind={(item) =>
            section.layout === 'tracks' || section.layout === 'prose' ? null : (
              <Behind character={character} item={item} />
            )
          }
        />
      ))}
      {notes && (
        <div>
          <h3 className="eyebrow mb-2">Notes</h3>
          <p className="text-sm whitespace-pre-wrap">{notes}</p>
        </div>
      )}
      {interventions.length > 0 && (
        <div>
          <h3 className="eyebrow mb-2">Not by the server’s dice</h3>
          <ul className="text-sm">
            {interventions.map((sentence, place) => (
              <li key={place}>{sentence}</li>
            ))}
          </ul>
        </div>
      )}
      <div className="space-y-2 border-t border-line pt-4">
        <h3 className="eyebrow">House rules</h3>
        <HouseRules rules={houseRules} />
        <Caveats tables={caveats} />
      </div>
      {privy && <DownloadButton character={character} />}
    </Panel>
  );
}
