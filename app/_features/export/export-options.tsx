import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import type { CharacterView } from '@/server/features/character/character-views';
import type { ExportsView } from '@/server/features/sheets/sheet-copies';
import { useTRPC } from '../client/api';
import { ErrorNotice } from '../ui/notice';
import { CopyButton } from '../ui/copy-button';
import { Downloads, pdfFiles } from './downloads';
import { ShareLink } from './share-link';

function Option({ title, hint, children }: { title: string; hint: string; children: ReactNode }): ReactNode {
  return (
    <div className="space-y-2 border-t border-line py-4 last:pb-0">
      <div>
        <h3>{title}</h3>
        <p className="text-sm text-dim">{hint}</p>
      </div>
      {children}
    </div>
  );
}

function Posts({ markdown, discord }: ExportsView): ReactNode {
  const texts = [
    ['Markdown', markdown],
    ...discord.map((message, index) => [`Discord message ${index + 1} of ${discord.length}`, message]),
  ];
  return (
    <>
      <div className="flex flex-wrap gap-2">
        {texts.map(([what = '', text = '']) => (
          <CopyButton key={what} what={what} text={text} />
        ))}
      </div>
      <details className="text-sm">
        <summary className="py-1 text-dim">Show the text</summary>
        {texts.map(([what, text]) => (
          <label key={what} className="mt-2 grid gap-1">
            {what}
            <textarea readOnly rows={5} value={text} className="control font-mono text-xs" />
          </label>
        ))}
      </details>
    </>
  );
}

interface ExportOptionsProps {
  character: CharacterView;
  ownerOrGm: boolean;
  mine: boolean;
}

export function ExportOptions({
  character: { id, complete },
  ownerOrGm,
  mine,
}: ExportOptionsProps): ReactNode {
  const { data, error } = useQuery(useTRPC().sheet.exports.queryOptions({ characterId: id }, { gcTime: 0 }));
  const base = `/api/characters/${id}/export`;
  const files = {
    ...(ownerOrGm && { 'Download character file': `${base}/json` }),
    'Markdown file': `${base}/markdown`,
    ...(data?.foundry && complete && { 'Foundry VTT actor': `${base}/foundry` }),
  };
  return (
    <>
      <Option
        title="Print"
        hint={`The sheet${ownerOrGm ? ', notes' : ''} and life story, with a QR code that checks it.`}
      >
        <Downloads files={pdfFiles(base)} />
      </Option>
      <Option
        title="Keep"
        hint={
          ownerOrGm
            ? 'The character file holds every roll, for anyone to verify, and also the notes and the campaign’s tables.'
            : 'The sheet and life story as a file.'
        }
      >
        <Downloads files={files} />
      </Option>
      <Option title="Post" hint="For a forum or for Discord. It leaves out the notes, and mentions nobody.">
        {data ? <Posts {...data} /> : <ErrorNotice error={error} />}
      </Option>
      {mine && (
        <Option
          title="Share"
          hint="Anyone with the link can read the sheet and life story, but not your notes, the ledger or the GM’s tables."
        >
          <ShareLink characterId={id} />
        </Option>
      )}
    </>
  );
}
