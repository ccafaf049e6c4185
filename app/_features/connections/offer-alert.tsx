import { Link2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { counted } from '@/lib/words';
import type { CharacterView } from '@/server/features/character/character-views';

/** Leads to an offer or a benefit that waits, far down the page. It floats, so that it is seen from anywhere and moves nothing. */
export function OfferAlert({ character: { connections, status } }: { character: CharacterView }): ReactNode {
  const { all = [], benefits } = connections ?? {};
  const offers = all.filter(({ state, own }) => state === 'offered' && !own);
  const earns = !!benefits?.offers.length && status !== 'retired';
  const first = offers[0] ?? (earns && all.find(({ state, benefit }) => state === 'accepted' && !benefit));
  return (
    <div role="status" className="sticky top-[calc(var(--covered)+1.3rem)] z-20">
      {first && (
        <a
          href={`#connection-${first.id}`}
          className="absolute -top-5 right-0 inline-flex min-h-7 animate-arrive items-center gap-1.5 rounded-full bg-accent px-3 font-display text-sm font-semibold text-page lg:right-[43%]"
        >
          <Link2 className="size-4" />{' '}
          {offers.length > 0 ? `${counted(offers.length, 'offer')} for you` : 'Choose a benefit'}
        </a>
      )}
    </div>
  );
}
