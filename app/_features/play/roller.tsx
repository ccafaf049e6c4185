import { useQuery } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import type { PlayLedgerView } from '@/server/features/play/ledger';
import type { MoveView } from '@/server/features/play/moves';
import { Alarm } from '../character/verification';
import { useTRPC } from '../client/api';
import { Badge } from '../ui/badge';
import { ErrorNotice } from '../ui/notice';
import { MoveForm } from './move-form';
import { useOpenLedger, usePlayCheck, type Rolling } from './use-roll';

interface RollerProps extends Rolling {
  /** The move to show first. */
  first?: string;
  /** Set when it is shown on a sheet, with no feed of rolls beside it. */
  onSheet?: boolean;
}

function Moves({
  moves,
  ledger,
  first,
  ...props
}: RollerProps & { moves: MoveView[]; ledger: PlayLedgerView }): ReactNode {
  const check = usePlayCheck(props, ledger);
  const [chosen, setChosen] = useState(first ?? (moves.find(({ due }) => due) ?? moves[0])?.id);
  const move = moves.find(({ id }) => id === chosen) ?? moves[0];
  return (
    <>
      <Alarm check={check} about="your rolls in play" />
      {moves.length > 1 && (
        <div role="radiogroup" aria-label="Kind of roll" className="flex flex-wrap gap-1.5">
          {moves.map(({ id, title, due }) => (
            <label key={id} className="option tile flex-none flex-row gap-2 px-3 text-sm font-medium">
              <input type="radio" name="move" checked={id === move?.id} onChange={() => setChosen(id)} />
              {title} {due && <Badge tone="warn">due</Badge>}
            </label>
          ))}
        </div>
      )}
      {move && <MoveForm key={move.id} {...props} move={move} ledger={ledger} takeNonce={check.takeNonce} />}
    </>
  );
}

/** The rolls that someone can make. It ends in an action bar, so it goes last in its panel. */
export function Roller({ campaignId, actorId, screened, onSheet, first }: RollerProps): ReactNode {
  const trpc = useTRPC();
  const { data: moves, error } = useQuery(trpc.play.moves.queryOptions({ campaignId, actorId }));
  const { ledger, error: openError } = useOpenLedger({ campaignId, screened });

  if (!moves || !ledger) return <ErrorNotice error={error ?? openError} />;
  return (
    <Moves
      key={`${actorId}/${first}`}
      first={first}
      campaignId={campaignId}
      actorId={actorId}
      screened={screened}
      onSheet={onSheet}
      moves={moves}
      ledger={ledger}
    />
  );
}
