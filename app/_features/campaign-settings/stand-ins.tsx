import type { ReactNode } from 'react';
import { allOf, counted } from '@/lib/words';
import type { SystemView } from '@/server/features/rules/systems';
import { Notice } from '../ui/notice';

/** Tells a GM, as they choose a game, which of its tables Muster has made up. Everyone else gets only a footnote. */
export function StandIns({ system: { name, caveats } }: { system: SystemView }): ReactNode {
  const titles = caveats.filter(({ source }) => source === 'stand-in').map(({ title }) => title);
  if (titles.length === 0) return null;
  return (
    <Notice tone="info" title={`${name} comes with ${counted(titles.length, 'stand-in table')}`}>
      <p>Where Muster does not have the book’s table, it uses one of its own: {allOf(titles)}.</p>
      <p>
        You can play as it is. If you own the book, you can enter the real thing on your campaign’s Tables
        page. Players see only a footnote.
      </p>
    </Notice>
  );
}
