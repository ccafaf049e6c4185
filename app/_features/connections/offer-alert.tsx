import { Link2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { counted } from '@/lib/words';
import type { CharacterView } from '@/server/features/character/character-views';

/** Leads to the offers that wait, which may be far down the page. It floats, so that its arrival moves nothing. */
export function OfferAlert({ character }: { character: CharacterView }): ReactNode {
  const waiting = character.connections?.all.filter(({ state, own }) => state === 'offered' && !own).length;
  return (
    <div role="status" className="relative">
      {!!waiting && (
        <a
          href="#connections"
          className="absolute top-0 right-0 z-10 inline-flex min-h-7 animate-arrive items-center gap-1.5 rounded-full bg-accent px-3 font-display text-sm font-semibold text-page lg:top-3 lg:right-3"
        >
          <Link2 className="size-4" /> {counted(waiting, 'offer')} for you
        </a>
      )}
    </div>
  );
}
