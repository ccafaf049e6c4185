import { useMutation, useQuery, useQueryClient } from '@tanstack/react-query';
import { Link2, Link2Off } from 'lucide-react';
import type { ReactNode } from 'react';
import { isTemporary } from '@/lib/temporary-origin';
import type { ShareView } from '@/server/features/sheets/shares';
import { reachableOrigins } from '../campaign/invite-origins';
import { useTRPC, useTRPCClient } from '../client/api';
import { Button } from '../ui/button';
import { ErrorNotice, Notice } from '../ui/notice';
import { CopyButton } from '../ui/copy-button';

export function ShareLink({ characterId }: { characterId: string }): ReactNode {
  const options = useTRPC().share.get.queryOptions({ characterId });
  const client = useTRPCClient();
  const queries = useQueryClient();
  const { data: share, error } = useQuery(options);
  const change = useMutation({
    mutationFn: (act: 'create' | 'revoke') => client.share[act].mutate({ characterId }),
    onSuccess: (changed) => queries.setQueryData<ShareView>([...options.queryKey], changed),
  });
  if (!share) return <ErrorNotice error={error} />;
  const [origin] = reachableOrigins(share, location.origin);
  const link = share.path && `${origin ?? location.origin}${share.path}`;
  return (
    <>
      {link && (
        <input
          aria-label="Share link"
          readOnly
          value={link}
          className="control font-mono text-sm"
          onFocus={(event) => event.target.select()}
        />
      )}
      <div className="flex flex-wrap gap-2">
        {link && <CopyButton text={link} what="link" />}
        <Button
          small
          look={link ? 'danger' : 'plain'}
          busy={change.isPending}
          onClick={() => change.mutate(link ? 'revoke' : 'create')}
        >
          {link ? <Link2Off /> : <Link2 />} {link ? 'Revoke link' : 'Make a link'}
        </Button>
      </div>
      {link && !origin && (
        <Notice tone="warn">
          Only this computer can open the link, because Muster was started without --host or --share.
        </Notice>
      )}
      {link && isTemporary(origin) && (
        <Notice tone="info">
          This address lasts until Muster stops. After that, copy the link again from here.
        </Notice>
      )}
      <ErrorNotice error={change.error} />
    </>
  );
}
