import { useState, type ReactNode } from 'react';
import type { CampaignView } from '@/server/features/campaign/campaigns';
import { Button } from '../ui/button';
import { Confirm } from '../ui/confirm';
import { TextField } from '../ui/field';
import { Panel } from '../ui/layout';
import { ErrorNotice } from '../ui/notice';
import { useChange, useLeavingChange } from '../client/use-change';

function Delete({ campaign: { id: campaignId, name } }: { campaign: CampaignView }): ReactNode {
  const [typed, setTyped] = useState('');
  const { send, busy, error } = useLeavingChange();
  return (
    <Confirm
      trigger={
        <Button small look="danger">
          Delete the campaign
        </Button>
      }
      title="Delete this campaign for good?"
      description="Every character, ledger and note goes with it, for every member. This cannot be undone."
      action="Delete it for good"
      busy={busy}
      run={() => send((api) => api.campaign.delete.mutate({ campaignId, name: typed }))}
    >
      <TextField
        label="Type its name to confirm"
        hint={name}
        required
        autoComplete="off"
        autoCapitalize="none"
        value={typed}
        onChange={({ target }) => setTyped(target.value)}
      />
      <ErrorNotice error={error} />
    </Confirm>
  );
}

export function CampaignEnd({ campaign }: { campaign: CampaignView }): ReactNode {
  const { id: campaignId, archived, me, members } = campaign;
  const { send, busy, error } = useChange();
  return (
    <Panel title="Archive or delete">
      <p className="text-sm text-dim">
        An archived campaign can be read and not changed, until it is brought back. A deleted one is gone.
      </p>
      {me.owns ? (
        <div className="flex flex-wrap gap-2">
          <Button
            small
            look={archived ? 'primary' : 'plain'}
            busy={busy}
            onClick={() => send((api) => api.campaign.archive.mutate({ campaignId, archived: !archived }))}
          >
            {archived ? 'Bring the campaign back' : 'Archive the campaign'}
          </Button>
          <Delete campaign={campaign} />
        </div>
      ) : (
        <p className="text-sm">
          Only its owner, {members.find(({ owns }) => owns)?.name}, can archive or delete it.
        </p>
      )}
      <ErrorNotice error={error} />
    </Panel>
  );
}
