import { useQuery } from '@tanstack/react-query';
import { useSearchParams } from 'next/navigation';
import type { ReactNode } from 'react';
import type { Version } from '@/server/features/audit/version-status';
import { lostAccess, useTRPC } from '../client/api';
import { CharacterGlossary } from '../glossary';
import { Link } from '../ui/link';
import { Notice } from '../ui/notice';
import { CheckedSheet } from './checked-sheet';
import { VersionStatusPanel } from './version-status-panel';

/**
 * Knowing a hash proves nothing, since rolls in play show it to the table. So the sheet is shown only to those who may
 * see the character.
 */
function VersionReport({ version, signIn }: { version: Version; signIn?: string }): ReactNode {
  const trpc = useTRPC();
  const { standing } = useQuery(trpc.audit.standing.queryOptions(version)).data ?? {};
  const held = standing !== undefined && standing !== 'unknown';
  const { data, error } = useQuery(
    trpc.character.get.queryOptions({ characterId: version.characterId }, { enabled: held && !signIn }),
  );
  const character = held && !lostAccess(error) ? data : undefined;
  return (
    <>
      {character && <CharacterGlossary characterId={character.id} />}
      <VersionStatusPanel version={version}>
        {held && (signIn || error) && (
          <p className="text-sm text-dim">
            A link cannot show that the name and numbers printed beside it are unchanged. To check those, ask
            for the character file
            {signIn && (
              <>
                , or{' '}
                <Link href={signIn} className="link">
                  sign in as its player or GM
                </Link>
              </>
            )}
            .
          </p>
        )}
      </VersionStatusPanel>
      {character && (
        <CheckedSheet character={character}>
          {standing === 'superseded'
            ? 'This is its sheet now, which may differ from the copy that the link came with.'
            : 'This is the sheet that the server holds. Compare it with the copy that the link came with.'}
        </CheckedSheet>
      )}
    </>
  );
}

/** The result of checking a link, such as the one in a printed sheet's QR code. */
export function LinkReport({ signedIn }: { signedIn: boolean }): ReactNode {
  const params = useSearchParams();
  const [characterId, seq, hash] = ['character', 'seq', 'hash'].map((key) => params.get(key));
  if (!characterId && !seq && !hash) return null;
  if (!characterId || !seq || !hash || !/^\d+$/.test(seq)) {
    return (
      <Notice tone="bad" urgent title="This link is incomplete">
        It must give a character, an entry’s number and a hash. Copy it again, or check the file itself.
      </Notice>
    );
  }
  const signIn = signedIn ? undefined : `/sign-in?next=${encodeURIComponent(`/check?${params}`)}`;
  return <VersionReport version={{ characterId, seq: Number(seq), hash }} signIn={signIn} />;
}
