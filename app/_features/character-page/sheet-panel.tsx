import { Share } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Art } from '@/lib/engine/art';
import type { CharacterView } from '@/server/features/character/character-views';
import { Button } from '../ui/button';
import { deferred } from '../ui/deferred';
import { Modal } from '../ui/modal';
import { ExplainButton } from './explain-button';
import { portraitPath } from '../character/labels';
import type { ItemRoller } from '../sheet/roll-buttons';
import { Masthead, SheetBody, SheetRules } from '../sheet/sheet-body';

const ExportOptions = deferred(() =>
  import('../export/export-options').then((module) => module.ExportOptions),
);

const RollButtons = deferred(() => import('../sheet/roll-buttons').then((module) => module.RollButtons));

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

interface SheetPanelProps {
  art: Art;
  character: CharacterView;
  /** Whether the reader is its player or the GM. */
  ownerOrGm: boolean;
  mine: boolean;
  /** Shown instead of the exports. */
  action?: ReactNode;
  /** Given where the reader can roll for the character. */
  roller?: ItemRoller;
}

export function SheetPanel({ art, action, roller, ...reader }: SheetPanelProps): ReactNode {
  const { character } = reader;
  const trigger = (
    <Button small>
      <Share /> Export
    </Button>
  );
  return (
    <section id="sheet" aria-label="Sheet" className="panel @container min-w-0 space-y-4">
      <Masthead
        {...character}
        art={art}
        portraitUrl={portraitPath(character)}
        action={
          action ?? (
            <Modal
              trigger={trigger}
              title="Export"
              description="Take this character with you, as it stands now."
            >
              {() => <ExportOptions {...reader} />}
            </Modal>
          )
        }
      />
      <SheetBody
        {...character}
        changed={latestChanges(character)}
        explainButton={(item) =>
          roller && item.roll ? (
            <RollButtons item={item} side="behind" roller={roller} />
          ) : (
            <ExplainButton character={character} item={item} />
          )
        }
      />
      {character.notes && (
        <div>
          <h3 className="eyebrow mb-2">Notes</h3>
          <p className="text-sm whitespace-pre-wrap">{character.notes}</p>
        </div>
      )}
      <SheetRules {...character} />
    </section>
  );
}
