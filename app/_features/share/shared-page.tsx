'use client';

import { Dices } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Term } from '@/lib/engine/glossary';
import { approvalSummary, type SheetCopy } from '@/lib/views/sheet-copy';
import { Glossary } from '../glossary/glossary';
import { Masthead, SheetBody, SheetRules } from '../sheet/sheet-body';
import { Story } from '../sheet/story';
import { ButtonLink } from '../ui/button';
import { PageAccent, PageHead, Panel } from '../ui/layout';
import { Notice } from '../ui/notice';

export function SharedPage({
  copy,
  glossary,
  portraitUrl,
}: {
  copy: Omit<SheetCopy, 'lastEntry'>;
  glossary: Term[];
  portraitUrl?: string;
}): ReactNode {
  const { name, system, marks } = copy;
  return (
    <div>
      <Glossary terms={glossary} />
      <PageAccent hue={system.hue} />
      <PageHead
        title={name}
        art={system.art}
        action={
          <ButtonLink href="/#practice" small>
            <Dices /> Roll one of your own
          </ButtonLink>
        }
      >
        <span>
          A shared {system.name} character. {approvalSummary(copy)}
        </span>
      </PageHead>
      <div className="grid grid-cols-1 items-start gap-4 lg:grid-cols-[2fr_1fr]">
        <section aria-label="Sheet" className="panel @container min-w-0 space-y-4">
          <Masthead {...copy} art={system.art} portraitUrl={portraitUrl} />
          {marks.length > 0 && <Notice tone="warn">{marks.join(' ')}</Notice>}
          <SheetBody {...copy} />
          <SheetRules {...copy} />
          <p className="text-xs text-dim">{system.credit}</p>
        </section>
        <Panel title="Life story">
          <Story story={copy.story} />
        </Panel>
      </div>
    </div>
  );
}
