import type { inferRouterOutputs } from '@trpc/server';
import { headers } from 'next/headers';
import { CLIENT_HEADER } from '@/server/addresses';
import { currentSession } from '@/server/auth/session';
import type { AppRouter } from '@/server/features';
import { pageCaller } from '@/server/http/page-caller';
import { getRuntime } from '@/server/runtime';

type Replies = inferRouterOutputs<AppRouter>;

export type Preloaded = { [Router in 'character' | 'attempts' | 'campaign']: Replies[Router]['get'] };

/** The results of the page's first queries. Undefined if one fails: the page then fetches it, and shows the error. */
export async function preloadCharacter(characterId: string): Promise<Preloaded | undefined> {
  const [session, address] = [await currentSession(), (await headers()).get(CLIENT_HEADER) ?? 'unknown'];
  const api = pageCaller({ runtime: getRuntime(), session, address });
  try {
    const character = await api.character.get({ characterId });
    const [attempts, campaign] = await Promise.all([
      api.attempts.get({ characterId }),
      api.campaign.get({ campaignId: character.campaignId }),
    ]);
    // A page is drawn from what JSON carries, with none of the functions that a prompt holds.
    return JSON.parse(JSON.stringify({ character, attempts, campaign })) as Preloaded;
  } catch {
    return undefined;
  }
}
