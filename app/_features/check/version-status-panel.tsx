import { useQuery } from '@tanstack/react-query';
import type { ComponentProps, ReactNode } from 'react';
import { attemptsInFull, hasOthers } from '@/lib/views/attempts';
import type { Version, VersionStatus } from '@/server/features/audit/version-status';
import { Hashes } from '../character/hashes';
import { useTRPC } from '../client/api';
import { Fold } from '../ui/fold';
import { Panel } from '../ui/layout';
import { ErrorNotice, Notice } from '../ui/notice';

const WORDS: Record<VersionStatus, Omit<ComponentProps<typeof Notice>, 'urgent'>> = {
  approved: {
    tone: 'good',
    title: 'Approved',
    children: 'This server holds this version of the character, and it is approved for play.',
  },
  unapproved: {
    tone: 'warn',
    title: 'Unapproved',
    children:
      'This server holds this version, but it is not approved for play. It may be unfinished, waiting for the GM, abandoned or retired.',
  },
  superseded: {
    tone: 'warn',
    title: 'Superseded',
    children: 'This server holds this version, but the character has changed since. Ask for a newer copy.',
  },
  unknown: {
    tone: 'bad',
    title: 'Not known',
    children:
      'This server cannot vouch for this version. If the character was made on another server, check it there.',
  },
};

interface VersionStatusPanelProps {
  version: Version;
  /** The hash of the file's first entry. */
  firstHash?: string;
  children?: ReactNode;
}

export function VersionStatusPanel({ version, firstHash, children }: VersionStatusPanelProps): ReactNode {
  const { data, error } = useQuery(useTRPC().audit.standing.queryOptions({ ...version, firstHash }));
  return (
    <Panel title="What this server says">
      <ErrorNotice error={error} />
      {!error && (data ? <Notice urgent {...WORDS[data.standing]} /> : <p className="eyebrow">Asking…</p>)}
      {data?.attempts && (
        <Notice tone={hasOthers(data.attempts) ? 'warn' : 'info'}>{attemptsInFull(data.attempts)}</Notice>
      )}
      {children}
      <Fold summary="What it was asked">
        {' '}
        <Hashes
          rows={[
            ['The character’s id', version.characterId],
            [`Hash of entry ${version.seq}`, version.hash],
            ...(firstHash ? [['Hash of entry 0', firstHash] as [string, string]] : []),
          ]}
        />
      </Fold>
    </Panel>
  );
}
