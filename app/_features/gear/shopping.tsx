import { useQuery } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { basketChoice, type Shop } from '@/lib/engine/play/fields';
import type { Thing } from '@/lib/engine/play/gear';
import { amountOf } from '@/lib/engine/prompts/amounts';
import type { Basket } from '@/lib/engine/prompts/shop';
import type { Answer } from '@/lib/ledger/entries';
import { ShopForm } from '../builder/shop-form';
import { useTRPC } from '../client/api';
import { ChangeNotice } from '../condition/change-notice';
import type { QuickChanges } from '../condition/use-quick-changes';
import { Loaded } from '../ui/loaded';

interface ShoppingProps {
  campaignId: string;
  actorId?: string;
  move: string;
  /** What is held already, since a bundle that is not full has room for more. */
  things: readonly Thing[];
  changes: QuickChanges;
  onDone(): void;
}

function addedLoad({ wares }: Shop, basket: Basket, things: readonly Thing[]): number {
  return wares.reduce((sum, ware) => {
    const stowed = things.find(({ id }) => id === `item/${ware.id}`)?.stowed ?? 0;
    const bundles = (count: number): number => Math.ceil(count / (ware.bundle ?? 1));
    return sum + ware.load * (bundles(stowed + amountOf(basket, ware)) - bundles(stowed));
  }, 0);
}

/** The builder's shop, for a quick change that takes a basket. */
export function Shopping({ campaignId, actorId, move, things, changes, onDone }: ShoppingProps): ReactNode {
  const query = useQuery(useTRPC().condition.moves.queryOptions({ campaignId, actorId }));
  const [draft, setDraft] = useState<Answer>();
  const busy = changes.busy || !!changes.sendAgain;
  return (
    <Loaded query={query}>
      {(moves) => {
        const field = moves.find(({ id }) => id === move)?.fields[0];
        if (field?.kind !== 'basket') return null;
        async function answer(value: Answer): Promise<void> {
          const basket = basketChoice(value as Basket);
          if (!busy && (basket.length === 0 || (await changes.make(move, { basket })))) onDone();
        }
        function gist(basket: Answer): ReactNode {
          const load = actorId && field?.kind === 'basket' && addedLoad(field.shop, basket as Basket, things);
          const place = things.some(({ stowed }) => stowed !== undefined) ? 'stowed load' : 'load';
          return (
            !!load && (
              <span className="block text-dim">
                Adds {load.toLocaleString('en')} to your {place}
              </span>
            )
          );
        }
        return (
          <ShopForm
            question={field.shop}
            draft={draft}
            setDraft={setDraft}
            answer={answer}
            preview={() => null}
            gist={gist}
            controls={{ undo: null, notice: <ChangeNotice changes={changes} />, busy }}
          />
        );
      }}
    </Loaded>
  );
}
