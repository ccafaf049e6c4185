import { useMutation, useQueryClient } from '@tanstack/react-query';
import { Eye, EyeOff } from 'lucide-react';
import type { ReactNode } from 'react';
import { LIMITS } from '@/lib/limits';
import { useTRPCClient } from '../client/api';
import { Button } from '../ui/button';
import { ErrorNotice } from '../ui/notice';

type Action = 'show' | 'hide' | 'dismiss';

interface NpcActionsProps {
  campaignId: string;
  ids: string[];
  offered: Action[];
  onDone?(): void;
}

const FACES: Record<Action, ReactNode> = {
  show: (
    <>
      <Eye /> Show to players
    </>
  ),
  hide: (
    <>
      <EyeOff /> Hide
    </>
  ),
  dismiss: 'Dismiss',
};

export function NpcActions({ campaignId, ids, offered, onDone }: NpcActionsProps): ReactNode {
  const { npc } = useTRPCClient();
  const queries = useQueryClient();
  const act = useMutation({
    async mutationFn(action: Action) {
      for (let from = 0; from < ids.length; from += LIMITS.crew) {
        const some = { campaignId, ids: ids.slice(from, from + LIMITS.crew) };
        await (action === 'dismiss'
          ? npc.dismiss.mutate(some)
          : npc.show.mutate({ ...some, shown: action === 'show' }));
      }
      await queries.invalidateQueries();
    },
    onSuccess: onDone,
  });
  return (
    <div className="space-y-2">
      <div className="flex flex-wrap gap-2">
        {offered.map((action) => (
          <Button key={action} small busy={act.isPending} onClick={() => act.mutate(action)}>
            {FACES[action]}
          </Button>
        ))}
      </div>
      <ErrorNotice error={act.error} />
    </div>
  );
}
