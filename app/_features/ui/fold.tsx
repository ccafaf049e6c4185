import { ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';

export function Fold({
  summary,
  open,
  children,
}: {
  summary: ReactNode;
  open?: boolean;
  children: ReactNode;
}): ReactNode {
  return (
    <details className="group" open={open}>
      <summary className="flex min-h-9 list-none items-center gap-1.5 font-display text-sm font-semibold [&::-webkit-details-marker]:hidden">
        <ChevronRight className="size-4 shrink-0 text-dim transition group-open:rotate-90" />
        {summary}
      </summary>
      <div className="pt-2">{children}</div>
    </details>
  );
}
