import type { ReactNode } from 'react';
import type { SheetView } from '@/lib/views/sheet';
import { characterName } from '../character/labels';
import { Masthead, SheetBody } from '../sheet/sheet-body';
import { Caveats } from '../ui/rule-notes';

interface CheckedSheetProps {
  character: Pick<SheetView, 'sheet' | 'credits' | 'caveats'> & { name: string; pronouns: string };
  /** Says where the sheet comes from. */
  children: ReactNode;
}

/** The sheet of the character being checked, for comparison with a printed one. */
export function CheckedSheet({ character, children }: CheckedSheetProps): ReactNode {
  const { sheet, credits, caveats, pronouns } = character;
  return (
    <section aria-label="Sheet" className="panel @container min-w-0 space-y-4">
      <div>
        <h2 className="text-2xl">{characterName(character)}</h2>
        <p className="mt-1 text-sm text-dim">{children}</p>
      </div>
      <Masthead sheet={sheet} pronouns={pronouns} />
      <SheetBody sheet={sheet} credits={credits} />
      <Caveats tables={caveats} />
    </section>
  );
}
