import { useMutation, useQuery, useQueryClient } from '@tanstack/react-query';
import { UserPlus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { LIMITS } from '@/lib/limits';
import { counted } from '@/lib/words';
import type { Crew, CrewOrder } from '@/server/features/npcs/crew';
import { LevelSelect } from '../campaign/level-select';
import { useTRPC, useTRPCClient } from '../client/api';
import { useOrder } from '../client/use-order';
import { Button } from '../ui/button';
import { Select, TextField } from '../ui/field';
import { Panel } from '../ui/layout';
import { ErrorNotice, Notice } from '../ui/notice';

function crewInWords({ ids: { length }, lives }: Crew): string {
  const made = `Made ${counted(length, 'NPC')}, hidden from the players.`;
  if (lives === length) return made;
  return `${made} It took ${counted(lives, 'life', 'lives')}: those that the dice ended or led elsewhere were dropped whole.`;
}

export function CrewForm({ campaignId, topLevel }: { campaignId: string; topLevel?: number }): ReactNode {
  const trpc = useTRPC();
  const queries = useQueryClient();
  const { data: wishable = [] } = useQuery(trpc.npc.wishes.queryOptions({ campaignId }));
  const [count, setCount] = useState('1');
  const [level, setLevel] = useState(1);
  const [wishes, setWishes] = useState<Record<string, string>>({});
  const client = useTRPCClient();
  const once = useOrder();
  const make = useMutation({
    mutationFn: (crew: Omit<CrewOrder, 'order'> & { campaignId: string }) =>
      once((order) => client.npc.make.mutate({ ...crew, order })),
    onSuccess: () => queries.invalidateQueries(trpc.npc.list.pathFilter()),
  });
  const wish = (id: string, option: string): void =>
    setWishes(Object.fromEntries(Object.entries({ ...wishes, [id]: option }).filter(([, wanted]) => wanted)));
  return (
    <Panel title="Make NPCs">
      <form
        className="grid grid-cols-1 gap-4"
        onSubmit={(event) => {
          event.preventDefault();
          make.mutate({ campaignId, count: Number(count), wishes, level });
        }}
      >
        <TextField
          label="How many"
          type="number"
          required
          min={1}
          max={LIMITS.crew}
          value={count}
          onChange={({ target }) => setCount(target.value)}
        />
        <LevelSelect label="Level" topLevel={topLevel} level={level} onChange={setLevel} />
        {wishable.map(({ id, label, options }) => (
          <Select
            key={id}
            label={label}
            value={wishes[id] ?? ''}
            onChange={({ target }) => wish(id, target.value)}
          >
            <option value="">Any</option>
            {options.map((option) => (
              <option key={option.id} value={option.id}>
                {option.name}
              </option>
            ))}
          </Select>
        ))}
        <Button type="submit" look="primary" busy={make.isPending}>
          <UserPlus />{' '}
          {make.isPending ? 'Living their lives…' : Number(count) > 1 ? 'Make the crew' : 'Make an NPC'}
        </Button>
        <ErrorNotice error={make.error} />
      </form>
      <div role="status" className="empty:hidden">
        {make.data && <Notice tone="good">{crewInWords(make.data)}</Notice>}
      </div>
      <p className="text-sm text-dim">
        Each lives a whole life under the campaign’s current rules, with real dice. What you ask for steers
        its choices. If the dice still lead elsewhere, that life is dropped and another is played.
      </p>
    </Panel>
  );
}
