import copy from 'copy-to-clipboard';
import { Check, Copy } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { InviteLink, InviteView } from '@/server/features/members/invites';
import { Button } from '../ui/button';
import { Notice } from '../ui/notice';
import { When } from '../ui/when';
import { reachableOrigins } from '../campaign/invite-origins';
import { QrCode } from './qr-code';
import { ReachNotice } from './reach-notice';

interface ShareProps {
  invites: InviteView;
  link: InviteLink;
  label: string;
  /** Says what the link does. */
  children: ReactNode;
}

/** A link to scan or copy, at an address that other devices can reach. */
export function ShareLink({ invites, link: { path, expiresAt }, label, children }: ShareProps): ReactNode {
  const origins = reachableOrigins(invites, location.origin);
  const [chosen, setChosen] = useState(0);
  const [copied, setCopied] = useState<string>();
  const link = `${origins[chosen] ?? location.origin}${path}`;
  if (invites.share && !invites.publicOrigin) {
    return (
      <Notice tone="warn" urgent title="The tunnel has closed">
        Muster is opening another, and the new link will appear here.
      </Notice>
    );
  }
  return (
    <>
      <ReachNotice reach={invites} />
      <div className="flex items-center gap-4">
        <QrCode text={link} label={`QR code of the ${label.toLowerCase()}`} />
        <div className="min-w-0 space-y-3">
          <p className="text-sm text-dim">
            {children}{' '}
            {expiresAt && (
              <>
                It expires on <When at={expiresAt} />.
              </>
            )}
          </p>
          <Button small onClick={async () => setCopied((await copy(link)) ? link : undefined)}>
            {copied === link ? <Check /> : <Copy />}
            <span aria-live="polite">{copied === link ? 'Link copied' : 'Copy link'}</span>
          </Button>
        </div>
      </div>
      <input
        aria-label={label}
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
