import clsx from 'clsx';
import type { ReactNode } from 'react';
import type { AnswerLine, RollLine } from '@/lib/views/log';
import { Badge } from '../ui/badge';
import { Effects, FateBadge, isStruck, RollCard } from './roll-card';

/** A roll or a choice. Its children are the buttons that act on it. */
export function EntryCard({
  line,
  children,
}: {
  line: RollLine | AnswerLine;
  children?: ReactNode;
}): ReactNode {
  if (line.kind === 'roll') return <RollCard line={line}>{children}</RollCard>;
  const { rule, title, outcome, effects, fate, foreseen } = line;
  const struck = isStruck(fate);
  return (
    <div className="flex flex-wrap items-center gap-x-3 gap-y-1">
      <div className="min-w-0 flex-1 basis-40 space-y-0.5">
        <p className="text-sm text-dim">
          {rule} · {title}
        </p>
        <p className="flex flex-wrap items-center gap-x-2 gap-y-1">
          <span className={clsx('font-medium', struck && 'text-dim line-through')}>{outcome}</span>{' '}
          {!struck && <Effects outcome={outcome} effects={effects} />} <FateBadge fate={fate} />
          {foreseen && <Badge tone="warn">chosen knowing a later roll</Badge>}
        </p>
      </div>
      {children}
    </div>
  );
}
