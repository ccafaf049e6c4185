import { keepPreviousData, skipToken, useMutation, useQuery, useQueryClient } from '@tanstack/react-query';
import { Dices } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { initialOf } from '@/lib/engine/play/fields';
import type { Choices } from '@/lib/ledger/play-entries';
import type { PlayLedgerView } from '@/server/features/play/ledger';
import type { MoveView } from '@/server/features/play/moves';
import { ActionBar } from '../builder/stage';
import { CommandNotice } from '../character/command-notice';
import { freshNonce } from '../character/use-ledger-check';
import { isUnanswered, useTRPC } from '../client/api';
import { Button } from '../ui/button';
import { TextField } from '../ui/field';
import { Figures } from '../ui/figure';
import { Notated } from '../ui/notation';
import { MoveField } from './move-field';
import { PlayCard } from './play-card';
import { Rejections } from './rejections';

interface MoveFormProps {
  campaignId: string;
  actorId?: string;
  screened: boolean;
  onSheet?: boolean;
  move: MoveView;
  ledger: PlayLedgerView;
  takeNonce(): string;
}

export function MoveForm({
  campaignId,
  actorId,
  screened,
  onSheet,
  move,
  ledger,
  takeNonce,
}: MoveFormProps): ReactNode {
  const trpc = useTRPC();
  const queries = useQueryClient();
  const [touched, setTouched] = useState<Choices>({});
  const [label, setLabel] = useState('');
  // Drop ticked options that are no longer offered, such as a loan that has been spent.
  const choices = Object.fromEntries(
    move.fields.map((field) => {
      const choice = touched[field.id] ?? initialOf(field);
      const offered = (id: string): boolean =>
        field.kind === 'some' && field.options.some((option) => option.id === id);
      return [field.id, Array.isArray(choice) ? choice.filter(offered) : choice];
    }),
  );
  const chosen = { campaignId, actorId, move: move.id, choices };
  const { data: preview } = useQuery(
    trpc.play.preview.queryOptions(chosen, { placeholderData: keepPreviousData }),
  );
  const plan = preview && 'dice' in preview ? preview : undefined;
  const make = useMutation(
    trpc.play.make.mutationOptions({
      onSuccess: (outcome) =>
        queries.setQueryData<PlayLedgerView | null>(
          [...trpc.play.ledger.queryKey({ campaignId, screened })],
          outcome.ledger,
        ),
    }),
  );
  const { play: made, stale } = make.data ?? {};
  // The reply has the roll's result. The feed also has any later verdict on it.
  const { data: feed } = useQuery(
    trpc.play.feed.queryOptions(made ? { campaignId, cursor: made.id, limit: 1 } : skipToken),
  );
  const play = feed?.items.find(({ id }) => id === made?.id) ?? made;
  const busy = make.isPending || ledger.full;

  const status = (
    <div role="status" className="max-h-[35vh] overflow-y-auto empty:m-0" tabIndex={play ? 0 : undefined}>
      {play && <PlayCard key={play.id} play={play} landing />}
    </div>
  );
  return (
    <form
      className="space-y-4"
      onSubmit={(event) => {
        event.preventDefault();
        if (busy) return;
        // The roll may have been made, so resend the same input: that returns its result instead of rolling again.
        if (make.isError && isUnanswered(make.error)) make.mutate({ ...make.variables, label });
        else
          make.mutate({
            ...chosen,
            label,
            moves: ledger.moves,
            commitment: ledger.commitment,
            // A move without dice sends a throwaway nonce, so as not to reveal the one for the next roll.
            nonce: plan?.dice.length === 0 ? freshNonce() : takeNonce(),
          });
      }}
    >
      {onSheet && <Rejections campaignId={campaignId} actorId={actorId} except={play?.id} />}
      {move.help && <p className="text-sm text-dim">{move.help}</p>}
      {move.fields.map((field) => (
        <MoveField
          key={field.id}
          field={field}
          choice={choices[field.id] ?? ''}
          onChange={(choice) => {
            setTouched({ ...touched, [field.id]: choice });
            make.reset();
          }}
        />
      ))}
      <TextField
        label="Label"
        placeholder="Optional: what it is for"
        autoComplete="off"
        value={label}
        onChange={({ target }) => setLabel(target.value)}
      />
      {plan && <Figures figures={plan.figures} />}
      <ActionBar
        controls={{ busy, undo: null, notice: <CommandNotice sender={{ error: make.error, stale }} /> }}
        status={status}
      >
        {move.closed ? (
          <p className="text-sm text-dim">{move.closed}</p>
        ) : (
          <Button type="submit" look={plan ? 'primary' : 'plain'} busy={busy} className="flex-wrap">
            {plan?.dice.length === 0 ? (
              move.title
            ) : (
              <>
                Roll {plan?.title} <Notated notation={plan?.notation} /> <Dices />
              </>
            )}
          </Button>
        )}
      </ActionBar>
    </form>
  );
}
