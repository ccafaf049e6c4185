'use client';

import { useMutation } from '@tanstack/react-query';
import { FileSearch } from 'lucide-react';
import type { ReactNode } from 'react';
import { decoded } from '@/lib/ledger/saved-file';
import { LIMITS } from '@/lib/limits';
import { Refusal } from '@/lib/refusal';
import { FileDrop } from '../ui/file-drop';
import { PageHead, Panel } from '../ui/layout';
import { ErrorNotice } from '../ui/notice';
import { FileReport } from './file-report';
import type { Inspection } from './inspect';
import { LinkReport } from './link-report';
import { OldLink } from './old-link';

async function check(file: File): Promise<Inspection> {
  if (file.size > LIMITS.checkedFileBytes)
    throw new Refusal(
      `That file is too large: a character file is at most ${LIMITS.checkedFileBytes / 2 ** 20} MB.`,
    );
  const { inspect } = await import('./inspect');
  return inspect(decoded(new Uint8Array(await file.arrayBuffer())));
}

const GUIDE = {
  'Get the file': 'Its player opens the sheet, presses Export, and chooses Download character file.',
  'Your browser replays it':
    'Each roll must follow from its key, each choice must be legal, and the sheet must follow from both.',
  'This server vouches for it':
    'It says whether it holds that very character, and whether the GM approved it.',
};

function Guide(): ReactNode {
  return (
    <Panel title="How it works">
      <ol className="list-decimal space-y-3 pl-7 text-sm marker:font-mono marker:text-accent">
        {Object.entries(GUIDE).map(([step, words]) => (
          <li key={step}>
            <span className="block font-display text-base font-semibold">{step}</span>{' '}
            <span className="text-dim">{words}</span>
          </li>
        ))}
      </ol>
    </Panel>
  );
}

export function CheckPage({ signedIn }: { signedIn: boolean }): ReactNode {
  const { mutate, data, error, variables: file, isIdle, isPending } = useMutation({ mutationFn: check });
  return (
    <div className="mx-auto max-w-2xl space-y-4">
      <PageHead title="Check a character">Were its dice really rolled, and did its GM approve it?</PageHead>
      {isIdle && <LinkReport signedIn={signedIn} />}
      <FileDrop
        icon={FileSearch}
        title={isPending ? 'Checking…' : 'Choose or drop a character file'}
        onFile={mutate}
      >
        It is checked in this browser. Only its id, its length and two of its hashes go to the server.
      </FileDrop>
      <ErrorNotice error={error} />
      {data ? <FileReport name={file.name} inspection={data} /> : <Guide />}
      {isIdle && <OldLink />}
    </div>
  );
}
