import { matchQuery, type QueryClient, type QueryFilters } from '@tanstack/react-query';
import type { Change } from '@/server/live/news';
import type { useTRPC } from './api';

type Trpc = ReturnType<typeof useTRPC>;

/** The key of the mutations whose replies hold this character. */
export const commandsKey = (characterId: string): string[] => ['commands', characterId];

function outdatedBy(change: Change, trpc: Trpc): QueryFilters[] {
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

/** Resolves once this tab's commands to a character have their replies. */
function commandsAnswered(queries: QueryClient, characterId: string): Promise<void> {
  return new Promise((resolve) => {
    const unsubscribe = queries.getMutationCache().subscribe(check);
    function check(): void {
      if (queries.isMutating({ mutationKey: commandsKey(characterId) }) > 0) return;
      unsubscribe();
      resolve();
    }
    check();
  });
}

/** Refetches the queries that a change has made out of date. */
export async function applyChange(change: Change, queries: QueryClient, trpc: Trpc): Promise<void> {
  // A first load that is under way may have read the old state, and invalidating alone would let it finish.
  const reread = (filter: QueryFilters): void =>
    void queries.cancelQueries(filter).then(() => queries.invalidateQueries(filter));
  outdatedBy(change, trpc).forEach(reread);
  if (change.scope !== 'character') return;

  // The news of a command can come before its reply, which holds the same entries.
  const { characterId, head, length = 0 } = change;
  await commandsAnswered(queries, characterId);
  const held = queries.getQueryData(trpc.character.get.queryKey({ characterId }));
  if (!head || held?.ledger[length - 1]?.hash !== head)
    reread(trpc.character.get.queryFilter({ characterId }));
}
