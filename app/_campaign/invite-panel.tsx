import { useQuery } from '@tanstack/react-query';
import copy from 'copy-to-clipboard';
import { Check, Copy } from 'lucide-react';
import { QRCodeSVG } from 'qrcode.react';
import { useState, type ReactNode } from 'react';
import type { InviteView } from '@/server/services/invites';
import { useTRPC } from '../_client/api';
import { Button } from '../_ui/button';
import { Panel } from '../_ui/layout';
import { ErrorNotice, Notice } from '../_ui/notice';
import { reachableOrigins } from './invite-origins';

function InviteLink({ invite }: { invite: InviteView }): ReactNode {
  const origins = reachableOrigins(invite, location.origin);
  const [chosen, setChosen] = useState(0);
  const [copied, setCopied] = useState<string>();
  const link = `${origins[chosen] ?? location.origin}${invite.path}`;
  return (
    <>
      {origins.length === 0 && (
        <Notice tone="warn" title="Only this computer can open the link">
          <p>To let other devices in, stop Muster and start it again with:</p>
          <code className="block font-mono">npm start -- --host 0.0.0.0</code>
        </Notice>
      )}
      <div className="flex items-center gap-4">
        <QRCodeSVG
          value={link}
          title="QR code of the invite link"
          size={132}
          marginSize={4}
          className="shrink-0 rounded-md"
        />
        <div className="min-w-0 space-y-3">
          <p className="text-sm text-dim">
            Anyone who scans this code or opens the link can join as a player.
          </p>
          <Button small onClick={async () => setCopied((await copy(link)) ? link : undefined)}>
            {copied === link ? <Check /> : <Copy />}
            <span aria-live="polite">{copied === link ? 'Link copied' : 'Copy link'}</span>
          </Button>
        </div>
      </div>
      <input
        aria-label="Invite link"
        readOnly
        value={link}
        className="control font-mono text-sm"
        onFocus={(event) => event.target.select()}
      />
      {origins.length > 1 && (
        <label className="grid gap-1 text-sm text-dim">
          This computer has several addresses. Use the one on your players’ network.
          <select className="control" onChange={(event) => setChosen(event.target.selectedIndex)}>
            {origins.map((origin) => (
              <option key={origin}>{origin}</option>
            ))}
          </select>
        </label>
      )}
    </>
  );
}

export function InvitePanel({ campaignId }: { campaignId: string }): ReactNode {
  const { data, error } = useQuery(useTRPC().invite.get.queryOptions({ campaignId }));
  return (
    <Panel title="Invite players">
      {data ? <InviteLink invite={data} /> : <ErrorNotice error={error} />}
    </Panel>
  );
}
