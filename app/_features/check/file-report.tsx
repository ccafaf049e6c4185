import type { ReactNode } from 'react';
import { Glossary } from '../glossary/glossary';
import { Panel } from '../ui/layout';
import { Notice } from '../ui/notice';
import { CheckedSheet } from './checked-sheet';
import type { Inspection } from './inspect';
import { VersionStatusPanel } from './version-status-panel';

const list = (lines: string[]): ReactNode => (
  <ul className="divide-y divide-line text-sm">
    {lines.map((line, index) => (
      <li key={index} className="py-1.5">
        {line}
      </li>
    ))}
  </ul>
);

export function FileReport({ name, inspection }: { name: string; inspection: Inspection }): ReactNode {
  if (inspection.result !== 'verified') {
    const failed = inspection.result === 'failed';
    const at = failed && inspection.seq !== undefined ? ` at entry ${inspection.seq}` : '';
    return (
      <Panel title={name}>
        <Notice
          urgent
          tone={failed ? 'bad' : 'warn'}
          title={failed ? `The file fails its check${at}` : 'The file cannot be checked here'}
        >
          {inspection.problem}
        </Notice>
      </Panel>
    );
  }
  const { facts, departures, version, firstHash, copy } = inspection;
  return (
    <>
      <Glossary terms={inspection.glossary} />
      <Panel title={name}>
        <Notice urgent tone="good" title="The file is consistent">
          Every roll follows from its key, every entry was legal, and the sheet follows from them. Names and
          notes are not checked. Anyone can make a consistent file, so see what the server says below.
        </Notice>
        {list([`Character: ${copy.name}`, ...facts])}
        <h3 className="eyebrow">Rejections, rulings and the like</h3>
        {list(departures.length > 0 ? departures : ['None.'])}
      </Panel>
      <VersionStatusPanel version={version} firstHash={firstHash} />
      <CheckedSheet character={copy}>
        This is the sheet that its ledger gives. The name, and any other words that its player wrote, are the
        file’s own.
      </CheckedSheet>
    </>
  );
}
