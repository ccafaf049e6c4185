import type { ReactNode } from 'react';
import type { Offer } from '@/lib/engine/prompts/common';

interface GroupsProps<Item> {
  offers: readonly Item[];
  /** For the element that holds a group's offers. */
  className: string;
  children(offer: Item): ReactNode;
}

export function Groups<Item extends Offer>({ offers, className, children }: GroupsProps<Item>): ReactNode {
  return [...new Set(offers.map(({ group }) => group))].map((name) => (
    <div key={name ?? ''}>
      {name && <h3 className="eyebrow mb-2">{name}</h3>}
      <div className={className}>{offers.filter(({ group }) => group === name).map(children)}</div>
    </div>
  ));
}
