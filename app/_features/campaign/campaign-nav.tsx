import clsx from 'clsx';
import { ChevronLeft, ChevronRight } from 'lucide-react';
import { usePathname } from 'next/navigation';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import type { CampaignView } from '@/server/features/campaign/campaigns';
import { Link } from '../ui/link';

const PAGES = [
  { path: '', label: 'Overview' },
  { path: '/party', label: 'Party' },
  { path: '/npcs', label: 'NPCs' },
  { path: '/play', label: 'Play' },
  { path: '/vitals', label: 'Vitals', gmOnly: true },
  { path: '/audit', label: 'Audit' },
  { path: '/members', label: 'Members' },
  { path: '/pack', label: 'Tables', inOwnGame: 'Game', gmOnly: true },
  { path: '/lab', label: 'Lab', gmOnly: true },
  { path: '/settings', label: 'Settings', gmOnly: true },
];

/** An arrow that scrolls the row. Hidden from the keyboard, since tabbing through the links scrolls it too. */
function More({ back, onClick }: { back?: boolean; onClick(): void }): ReactNode {
  const Icon = back ? ChevronLeft : ChevronRight;
  return (
    <span
      aria-hidden
      onClick={onClick}
      className={clsx(
        'absolute inset-y-0 flex w-10 cursor-pointer items-center from-page from-50%',
        back ? 'left-0 bg-linear-to-r' : 'right-0 justify-end bg-linear-to-l',
      )}
    >
      <Icon className="size-5" />
    </span>
  );
}

/** One row, which scrolls where it does not fit. */
export function CampaignNav({ campaign: { id, me, system } }: { campaign: CampaignView }): ReactNode {
  const current = usePathname().split('/')[3] ?? '';
  const row = useRef<HTMLDivElement>(null);
  const [more, setMore] = useState({ before: false, after: false });
  function measure({ scrollLeft, scrollWidth, clientWidth }: HTMLElement): void {
    setMore({ before: scrollLeft > 1, after: scrollLeft + clientWidth < scrollWidth - 1 });
  }
  useEffect(() => {
    const links = row.current;
    if (!links) return;
    const observer = new ResizeObserver(() => {
      const here = links.querySelector<HTMLElement>('[aria-current]');
      if (here) links.scrollLeft = here.offsetLeft - (links.clientWidth - here.offsetWidth) / 2;
      measure(links);
    });
    for (const element of [links, ...links.children]) observer.observe(element);
    return () => observer.disconnect();
  }, [me.role]);
  const turn = (way: number): void => row.current?.scrollBy({ left: way * row.current.clientWidth * 0.7 });
  return (
    <nav aria-label="Campaign" className="relative mb-4 border-b border-line sm:mb-6">
      <div
        ref={row}
        onScroll={({ currentTarget }) => measure(currentTarget)}
        className="-mb-px flex scroll-px-10 overflow-x-auto [scrollbar-width:none] max-sm:justify-between sm:gap-2"
      >
        {PAGES.filter(({ gmOnly }) => !gmOnly || me.role === 'gm').map(({ path, label, inOwnGame }) => {
          const here = path.slice(1) === current;
          return (
            <Link
              key={path}
              href={`/campaigns/${id}${path}`}
              aria-current={here ? 'page' : undefined}
              onFocus={({ currentTarget: link }) => {
                // A browser does not scroll to a link that is partly visible, even if the arrow covers it.
                if (link.matches(':focus-visible')) link.scrollIntoView({ block: 'nearest' });
              }}
              className={clsx(
                'flex min-h-11 shrink-0 items-center border-b-2 font-display text-sm font-semibold -outline-offset-2 sm:text-base',
                // Less padding lets a player's shorter row fit the narrowest phone.
                me.role === 'gm' ? 'px-2' : 'px-1 sm:px-2',
                here ? 'border-accent' : 'border-current/0 text-dim hover:text-ink',
              )}
            >
              {(system.ownGame && inOwnGame) || label}
            </Link>
          );
        })}
      </div>
      {more.before && <More back onClick={() => turn(-1)} />}
      {more.after && <More onClick={() => turn(1)} />}
    </nav>
  );
}
