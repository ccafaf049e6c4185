import type { ReactNode } from 'react';
import type { Passage } from '@/lib/engine/life';

/** The players' own words. They go inside a passage's paragraph, each on a line of its own. */
export function Asides({ asides = [] }: Pick<Passage, 'asides'>): ReactNode {
  return asides.map(({ lead, text }, index) => (
    <span key={index} className="mt-2 block border-l-2 border-accent/50 pl-3">
      {lead && <span className="text-dim">{lead}: </span>}
      <q className="italic">{text}</q>
    </span>
  ));
}
