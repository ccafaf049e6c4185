import { useQueries } from '@tanstack/react-query';
import type { ReactNode, Ref } from 'react';
import type { CharacterView } from '@/server/features/character/character-views';
import { useTRPC } from '../client/api';
import { Claims } from '../condition/claims';
import { GearPanel } from '../gear/gear-panel';
import { TapRolls } from '../play/tap-rolls';
import { useOpenLedger } from '../play/use-roll';
import type { ItemRoller } from '../sheet/roll-buttons';
import { TallLoading } from '../ui/states';
import { Behind } from './explain-button';

interface PlayPanelsProps {
  character: CharacterView;
  mine: boolean;
  taps: Ref<ItemRoller>;
}

/** The rolls at hand, experience and gear. They come together and after the vitals, so that none moves under a thumb. */
export function PlayPanels({ character, mine, taps }: PlayPanelsProps): ReactNode {
  const { id: characterId, campaignId, npc, sheet } = character;
  const trpc = useTRPC();
  const rolling = { campaignId, actorId: characterId, screened: npc === 'hidden' };
  const { ledger, error } = useOpenLedger(rolling);
  const reads = useQueries({
    queries: [
      trpc.play.moves.queryOptions({ campaignId, actorId: characterId }),
      trpc.condition.get.queryOptions({ characterId }),
      trpc.condition.claims.queryOptions({ characterId }),
      trpc.condition.gear.queryOptions({ characterId }),
    ],
  });
  if (reads.some(({ isFetched }) => !isFetched) || !(ledger ?? error)) return <TallLoading />;
  // The page's `Roller` shows any error in reading these two.
  const [{ data: moves }] = reads;
  return (
    <>
      {moves && ledger && (
        <TapRolls
          ref={taps}
          {...rolling}
          sheet={sheet}
          moves={moves}
          ledger={ledger}
          behind={(item) => <Behind character={character} item={item} />}
        />
      )}
      <Claims characterId={characterId} mine={mine} />
      <GearPanel campaignId={campaignId} characterId={characterId} />
    </>
  );
}
