import { ChevronRight } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { Offer } from '@/lib/engine/prompts/common';
import { SkillGapCount } from '../table/skill-gaps';
import { arrange, type Arrangement } from './arrange';

interface FoldedProps {
  title: ReactNode;
  offers: readonly Offer[];
  /** How many of them are selected. */
  taken: number;
  children: ReactNode;
}

/** Opens by itself when something in it is selected, as by a suggestion, and never closes by itself. */
function Folded({ title, offers, taken, children }: FoldedProps): ReactNode {
  const [open, setOpen] = useState(taken > 0);
  const [takenBefore, setTakenBefore] = useState(taken);
  if (taken !== takenBefore) {
    setTakenBefore(taken);
    if (taken > takenBefore) setOpen(true);
  }
  return (
    <details open={open} onToggle={({ currentTarget }) => setOpen(currentTarget.open)} className="group/fold">
      <summary className="grid min-h-11 list-none grid-cols-[auto_1fr] content-center items-center gap-x-1.5 py-1.5 [&::-webkit-details-marker]:hidden">
        <ChevronRight className="size-4 text-dim transition group-open/fold:rotate-90" />
        <span className="font-display font-semibold">
          {title} {taken > 0 && <span className="text-sm text-accent">· {taken} chosen</span>}{' '}
          <SkillGapCount offers={offers} />
        </span>
        {/* Drawn by CSS, so that a search of the page finds each name once, where it can be chosen. */}
        <span
          aria-hidden
          data-names={offers.map(({ label }) => label).join(', ')}
          className="col-start-2 truncate text-xs text-dim group-open/fold:invisible before:content-[attr(data-names)]"
        />
      </summary>
      {children}
    </details>
  );
}

interface GroupsProps<Item> extends Arrangement {
  offers: readonly Item[];
  /** Whether an offer is selected. */
  isTaken(offer: Item): boolean;
  /** For the element that holds a group's offers. */
  className: string;
  children(offer: Item): ReactNode;
}

export function Groups<Item extends Offer>({
  offers,
  isTaken,
  className,
  children,
  ...arrangement
}: GroupsProps<Item>): ReactNode {
  const list = (members: Item[]): ReactNode => <div className={className}>{members.map(children)}</div>;
  return (
    <div>
      {arrange(offers, arrangement).map(({ title, shown, folded }) => {
        const whole = (
          <>
            {title} <span className="font-mono text-sm text-dim">({folded.length})</span>
          </>
        );
        const fold = folded.length > 0 && (
          <Folded
            title={shown.length > 0 ? `${folded.length} more` : whole}
            offers={folded}
            taken={folded.filter(isTaken).length}
          >
            {list(folded)}
          </Folded>
        );
        return shown.length === 0 ? (
          <div key={title} className="border-t border-line has-open:pb-3">
            {fold}
          </div>
        ) : (
          <div key={title} className="not-first:pt-2 not-last:pb-2">
            {title && <h3 className="eyebrow mb-2">{title}</h3>}
            {list(shown)}
            {fold}
          </div>
        );
      })}
    </div>
  );
}
