'use client';

import { matchQuery, useQueryClient, type QueryFilters } from '@tanstack/react-query';
import { useEffect, useState, type ReactNode } from 'react';
import type { Change } from '@/server/live/news';
import { checkSession, useTRPC, useTRPCClient } from './api';
import { shareStream } from './shared-stream';

function outdatedBy(change: Change, trpc: ReturnType<typeof useTRPC>): QueryFilters[] {
  switch (change.scope) {
    case 'everything':
    case 'campaign':
      return [{}];
    case 'pack':
      return [trpc.pack.pathFilter()];
    case 'play':
      return [trpc.play.pathFilter(), trpc.extras.pathFilter(), trpc.audit.pathFilter()];
    case 'character':
      return [
        trpc.character.get.queryFilter({ characterId: change.characterId }),
        trpc.character.preview.queryFilter({ characterId: change.characterId }),
        trpc.character.explain.queryFilter({ characterId: change.characterId }),
        // What is said of a character's attempts is about the others, so its own rolls do not change it.
        {
          ...trpc.attempts.get.queryFilter(),
          predicate: (query) =>
            !matchQuery(trpc.attempts.get.queryFilter({ characterId: change.characterId }), query),
        },
        trpc.attempts.compare.pathFilter(),
        trpc.member.list.pathFilter(),
        trpc.review.pathFilter(),
        trpc.npc.list.pathFilter(),
        trpc.play.actors.pathFilter(),
        trpc.play.moves.queryFilter({ actorId: change.characterId }),
        trpc.play.preview.queryFilter({ actorId: change.characterId }),
        trpc.inbox.pathFilter(),
        trpc.character.list.pathFilter(),
        trpc.campaign.party.pathFilter(),
        trpc.campaign.progress.pathFilter(),
        trpc.audit.pathFilter(),
      ];
  }
}

/** Keeps every query on the page up to date, and says so when it cannot. */
export function Live({ userId }: { userId: string }): ReactNode {
  const trpc = useTRPC();
  const client = useTRPCClient();
  const queries = useQueryClient();
  const [connected, setConnected] = useState(true);

  useEffect(
    () =>
      shareStream(client, userId, (news) => {
        setConnected(news.scope !== 'disconnected');
        if (news.scope === 'disconnected') return;
        if (news.scope === 'signed-out') return checkSession(queries);
        for (const filter of outdatedBy(news, trpc)) {
          // A first load that is under way may have read the old state, and invalidating alone would let it finish.
          void queries.cancelQueries(filter).then(() => queries.invalidateQueries(filter));
        }
      }),
    [client, queries, trpc, userId],
  );

  return (
    <div role="status" className="sticky top-0 z-20">
      {!connected && (
        <p className="bg-warn px-3 py-1.5 text-center text-sm font-medium text-page">
          Connection lost. Reconnecting, and this page will catch up.
        </p>
      )}
    </div>
  );
}
