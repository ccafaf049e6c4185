'use client';

import { useMutation } from '@tanstack/react-query';
import clsx from 'clsx';
import { FileSearch } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { LIMITS } from '@/lib/limits';
import { Refusal } from '@/lib/refusal';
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
  return inspect(await file.text());
}

function FileDrop({ busy, onFile }: { busy: boolean; onFile(file: File): void }): ReactNode {
  const [over, setOver] = useState(false);
  return (
    <label
      className={clsx(
        'relative grid justify-items-center gap-2 rounded-lg border-2 border-dashed bg-panel px-4 py-8 text-center outline-offset-2 outline-accent transition hover:border-accent has-focus-visible:outline-2',
        over ? 'border-accent' : 'border-edge',
      )}
    >
      <FileSearch className="size-8 text-accent" />
      <span className="font-display text-lg font-semibold">
        {busy ? 'Checking…' : 'Choose or drop a character file'}
      </span>
      <span className="text-sm text-dim">
        It is checked in this browser. Only its id, its length and two of its hashes go to the server.
      </span>
      {/* An invisible input covers the box, since a file input accepts dropped files natively. */}
      <input
        type="file"
        className="absolute inset-0 size-full cursor-pointer opacity-0"
        onDragEnter={() => setOver(true)}
        onDragLeave={() => setOver(false)}
        onDrop={() => setOver(false)}
        onChange={({ target }) => {
          if (target.files?.[0]) onFile(target.files[0]);
          // Reset the input, so that the same file can be chosen again after it is edited.
          target.value = '';
        }}
      />
    </label>
  );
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
      <FileDrop busy={isPending} onFile={mutate} />
      <ErrorNotice error={error} />
      {data ? <FileReport name={file.name} inspection={data} /> : <Guide />}
      {isIdle && <OldLink />}
    </div>
  );
}
