import type { ReactNode } from 'react';
import { isTemporary } from '@/lib/temporary-origin';
import type { Reach } from '@/server/addresses';
import { Notice } from '../ui/notice';
import { reachableOrigins } from '../campaign/invite-origins';

function Recipe({ name, children }: { name: string; children: string }): ReactNode {
  return (
    <p>
      {name}: <code className="block font-mono">{children}</code>
    </p>
  );
}

/** Says who can open a link, and which recipe of docs/hosting.md would let more people in. */
export function ReachNotice({ reach }: { reach: Reach }): ReactNode {
  const { publicOrigin, networkOrigins, commands } = reach;
  const [origin] = reachableOrigins(reach, location.origin);
  if (!origin) {
    return (
      <Notice tone="warn" title="Only this computer can open the link">
        <p>To let players in, stop Muster and start it again.</p>
        <Recipe name="For players in this room">{commands.room}</Recipe>
        <Recipe name="For players online tonight">{commands.online}</Recipe>
      </Notice>
    );
  }
  if (isTemporary(origin)) {
    return (
      <Notice tone="info" title="This address lasts until Muster stops">
        Next time, send the link again from here. For an address that lasts, see “Always on” in Muster’s
        docs/hosting.md.
      </Notice>
    );
  }
  if (publicOrigin || !networkOrigins.includes(origin)) return null;
  return (
    <Notice tone="info" title="This link works on your own network">
      <Recipe name="For players online tonight, start Muster with">{commands.online}</Recipe>
    </Notice>
  );
}
