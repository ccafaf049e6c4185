import { matchQuery, type QueryClient, type QueryFilters } from '@tanstack/react-query';
import { updatedCrew } from '@/lib/views/crew-updates';
import type { Change } from '@/server/live/news';
import type { useTRPC } from './api';

type Trpc = ReturnType<typeof useTRPC>;

/** The key of the mutations whose replies hold this character. */
export const commandsKey = (characterId: string): string[] => ['commands', characterId];

type CrewChange = Extract<Change, { scope: 'crew' }>;

function outdatedBy(change: Exclude<Change, CrewChange>, trpc: Trpc): QueryFilters[] {
  switch (change.scope) {
    case 'everything':
    case 'campaign':
      return [{}];
    case 'hold':
      return [trpc.hold.pathFilter()];
    case 'inbox':
      return [trpc.inbox.pathFilter(), trpc.comment.pathFilter()];
    case 'pack':
      return [trpc.pack.pathFilter()];
    case 'play':
      return [trpc.play.pathFilter(), trpc.extras.pathFilter(), trpc.audit.pathFilter()];
    case 'condition': {
      const { characterId } = change;
      return [
        trpc.condition.pathFilter(),
        trpc.play.moves.queryFilter({ actorId: characterId }),
        trpc.play.preview.queryFilter({ actorId: characterId }),
        trpc.play.actors.pathFilter(),
        trpc.campaign.party.pathFilter(),
        ...(characterId ? [trpc.character.get.queryFilter({ characterId })] : []),
      ];
    }
    case 'character':
      return [
        trpc.character.preview.queryFilter({ characterId: change.characterId }),
        trpc.character.events.queryFilter({ characterId: change.characterId }),
        trpc.character.explain.queryFilter({ characterId: change.characterId }),
        // What is said of a character's attempts is about the others, so its own rolls do not change it.
        {
          ...trpc.attempts.get.queryFilter(),
          predicate: (query) =>
            !matchQuery(trpc.attempts.get.queryFilter({ characterId: change.characterId }), query),
        },
        trpc.attempts.compare.pathFilter(),
        trpc.condition.pathFilter(),
        trpc.connection.pathFilter(),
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

/** Resolves as soon as something is true of a cache. */
function once(cache: { subscribe(listener: () => void): () => void }, isTrue: () => boolean): Promise<void> {
  return new Promise((resolve) => {
    const unsubscribe = cache.subscribe(check);
    function check(): void {
      if (!isTrue()) return;
      unsubscribe();
      resolve();
    }
    check();
  });
}

/** A first load that is under way may have read the old state, and invalidating alone would let it finish. */
const readAgain = (queries: QueryClient, filter: QueryFilters): void =>
  void queries.cancelQueries(filter).then(() => queries.invalidateQueries(filter));

/** News of the crew says what has changed, so the page's copy is brought up to date with no call. */
export async function applyCrewChange(change: CrewChange, queries: QueryClient, trpc: Trpc): Promise<void> {
  const queryKey = trpc.crew.get.queryKey({ campaignId: change.campaignId });
  if (change.life ? change.life.skills : !change.reaction && !change.here)
    readAgain(queries, trpc.crew.skills.queryFilter({ campaignId: change.campaignId }));
  // A read that is under way may or may not hold the change. Applying one twice does no harm.
  await once(queries.getQueryCache(), () => queries.isFetching({ queryKey }) === 0);
  const held = queries.getQueryData(queryKey);
  const updated = held && queries.getQueryState(queryKey)?.status === 'success' && updatedCrew(held, change);
  if (updated) queries.setQueryData(queryKey, updated);
  else readAgain(queries, { queryKey });
}

/** Refetches the queries that a change has made out of date. */
export async function applyChange(change: Change, queries: QueryClient, trpc: Trpc): Promise<void> {
  if (change.scope === 'crew') return applyCrewChange(change, queries, trpc);
  const reread = (filter: QueryFilters): void => readAgain(queries, filter);
  outdatedBy(change, trpc).forEach(reread);
  if (change.scope !== 'character') return;

  // The news of a command can come before its reply, which holds the same entries.
  const { characterId, head, length = 0 } = change;
  await once(
    queries.getMutationCache(),
    () => queries.isMutating({ mutationKey: commandsKey(characterId) }) === 0,
  );
  const held = queries.getQueryData(trpc.character.get.queryKey({ characterId }));
  if (!head || held?.ledger[length - 1]?.hash !== head)
    reread(trpc.character.get.queryFilter({ characterId }));
}
