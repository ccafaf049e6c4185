import { useMutation, useQuery } from '@tanstack/react-query';
import { Minus, Plus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { FOES } from '@/lib/engine/play/move';
import { LIMITS } from '@/lib/limits';
import type { ExtrasView } from '@/server/features/play/extras';
import { succeeds, useTRPC } from '../client/api';
import { useOrder } from '../client/use-order';
import { Button } from '../ui/button';
import { Confirm } from '../ui/confirm';
import { Select, TextField } from '../ui/field';
import { Panel } from '../ui/layout';
import { Modal } from '../ui/modal';
import { ErrorNotice } from '../ui/notice';
import { Empty } from '../ui/states';

interface ExtrasProps {
  campaignId: string;
  /** Selects a group to roll for, or with no id a move of the GM's. */
  choose(id: string, move?: string): void;
}

function AddForm({
  campaignId,
  choose,
  ranks,
  onDone,
}: ExtrasProps & Pick<ExtrasView, 'ranks'> & { onDone(): void }): ReactNode {
  const add = useMutation(useTRPC().extras.add.mutationOptions({ onSuccess: ({ id }) => choose(id) }));
  const once = useOrder();
  const [group, setGroup] = useState({ name: '', rank: ranks[0]?.id ?? '', number: '1' });
  return (
    <form
      className="grid grid-cols-1 gap-4"
      onSubmit={async (event) => {
        event.preventDefault();
        const input = { campaignId, ...group, number: Number(group.number) };
        if (await succeeds(once((order) => add.mutateAsync({ ...input, order })))) onDone();
      }}
    >
      <TextField
        label="Name of the group"
        required
        autoComplete="off"
        value={group.name}
        onChange={({ target }) => setGroup({ ...group, name: target.value })}
      />
      <Select
        label="Rank"
        value={group.rank}
        onChange={({ target }) => setGroup({ ...group, rank: target.value })}
      >
        {ranks.map(({ id, label, detail }) => (
          <option key={id} value={id}>
            {detail ? `${label} (${detail})` : label}
          </option>
        ))}
      </Select>
      <TextField
        label="Number"
        type="number"
        required
        min={1}
        max={LIMITS.extras}
        value={group.number}
        onChange={({ target }) => setGroup({ ...group, number: target.value })}
      />
      <ErrorNotice error={add.error} />
      <Button type="submit" look="primary" busy={add.isPending}>
        Add the group
      </Button>
    </form>
  );
}

export function ExtrasPanel({ campaignId, choose }: ExtrasProps): ReactNode {
  const trpc = useTRPC();
  const { data: { ranks = [], groups = [] } = {} } = useQuery(trpc.extras.list.queryOptions({ campaignId }));
  const resize = useMutation(trpc.extras.resize.mutationOptions());
  const dismiss = useMutation(trpc.extras.dismiss.mutationOptions());
  if (ranks.length === 0) return null;
  const add = (
    <Modal
      trigger={
        <Button small>
          <Plus /> Add extras
        </Button>
      }
      title="Add a group of extras"
      description="Players see its name and its rolls."
    >
      {(close) => <AddForm campaignId={campaignId} choose={choose} ranks={ranks} onDone={close} />}
    </Modal>
  );
  return (
    <Panel title="Extras" aside={add}>
      {groups.length === 0 && (
        <Empty>None yet. Add the guards, the mob or the swarm, and roll for them here.</Empty>
      )}
      <ul className="divide-y divide-line empty:hidden">
        {groups.map(({ id, name, rank, number }) => (
          <li key={id} className="flex flex-wrap items-center gap-1 py-2">
            <p className="min-w-0 flex-1 basis-36">
              <span className="block font-medium">{name}</span>{' '}
              <span className="text-sm text-dim">
                {number} ×{' '}
                {ranks.find((each) => each.id === rank)?.label ?? 'a rank that is no longer in the pack'}
              </span>
            </p>
            {number > 1 && (
              <Button
                small
                look="quiet"
                aria-label={`One fewer of ${name}`}
                onClick={() => resize.mutate({ campaignId, id, number: number - 1 })}
              >
                <Minus />
              </Button>
            )}
            <Confirm
              trigger={
                <Button small look="quiet" aria-label={`Dismiss ${name}`}>
                  Dismiss
                </Button>
              }
              title={`Dismiss ${name}?`}
              description="The group cannot be brought back. Its rolls stay on the record."
              action="Dismiss the group"
              busy={dismiss.isPending}
              run={() => succeeds(dismiss.mutateAsync({ campaignId, id }))}
            >
              <ErrorNotice error={dismiss.error} />
            </Confirm>
            <Button small aria-label={`Roll for ${name}`} onClick={() => choose(id)}>
              Roll for
            </Button>
          </li>
        ))}
      </ul>
      {groups.length > 0 && (
        <Button small onClick={() => choose('', FOES)}>
          Roll all the foes as one pool
        </Button>
      )}
      <ErrorNotice error={resize.error} />
    </Panel>
  );
}
