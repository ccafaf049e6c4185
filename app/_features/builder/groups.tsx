import type { ReactNode } from 'react';
import type { Offer } from '@/lib/engine/prompts/common';

interface GroupsProps<Item> {
  offers: readonly Item[];
  /** The groups that start collapsed. */
  folded?: readonly string[];
  /** Whether an offer is selected. A collapsed group must not hide one that is. */
  isTaken(offer: Item): boolean;
  /** For the element that holds a group's offers. */
  className: string;
  children(offer: Item): ReactNode;
}

export function Groups<Item extends Offer>({
  offers,
  folded,
  isTaken,
  className,
  children,
}: GroupsProps<Item>): ReactNode {
  return [...new Set(offers.map(({ group }) => group))].map((name = '') => {
    const members = offers.filter(({ group = '' }) => group === name);
    const list = <div className={className}>{members.map(children)}</div>;
    if (!folded?.includes(name)) {
      return (
        <div key={name}>
          {name && <h3 className="eyebrow mb-2">{name}</h3>}
          {list}
        </div>
      );
    }
    const taken = members.filter(isTaken).length;
    return (
      <details key={name}>
        <summary className="py-2.5 font-display font-semibold">
          {name} <span className="font-mono text-sm text-dim">({members.length})</span>{' '}
          {taken > 0 && <span className="text-sm text-accent">· {taken} chosen</span>}
        </summary>
        {list}
      </details>
    );
  });
}
