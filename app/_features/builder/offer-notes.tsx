import { Sparkles } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Offer } from '@/lib/engine/prompts/common';
import { DOUBTS } from '../glossary/doubts';

/** Why an offer fits the player's hope. It has left its group for the top of the list, so the group is named. */
export function FitReason({ fit, group }: Pick<Offer, 'fit' | 'group'>): ReactNode {
  return (
    fit?.reason && (
      <span className="mt-0.5 flex gap-1 text-xs font-medium text-accent">
        {' '}
        <Sparkles className="mt-0.5 size-3 shrink-0" />
        <span>
          {fit.reason} {group && <span className="font-normal text-dim">({group})</span>}
        </span>
      </span>
    )
  );
}

/** Says once, for a whole list, that its sentences may not be the book's. */
export function Doubts({ offers }: { offers: readonly Pick<Offer, 'doubt'>[] }): ReactNode {
  const doubt = offers.find((offer) => offer.doubt)?.doubt;
  return doubt && <p className="text-xs text-dim">{DOUBTS[doubt].many}</p>;
}
