import { useMutation, useQuery } from '@tanstack/react-query';
import { Copy } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { flattened } from '@/lib/edits';
import { rulesChanged } from '@/lib/engine/house-rules';
import { useTRPC } from '../client/api';
import { Button } from '../ui/button';
import { Select } from '../ui/field';
import { Modal } from '../ui/modal';
import { ErrorNotice } from '../ui/notice';
import { ChangedRule } from '../ui/rule-notes';
import { Empty } from '../ui/states';
import { OverwriteQuestion } from './overwrite';
import { useEditor } from './use-editing';

function Offer({ from, close }: { from: string; close(): void }): ReactNode {
  const { campaign, system, workbook, apply } = useEditor();
  const trpc = useTRPC();
  const theirs = useQuery(trpc.campaign.get.queryOptions({ campaignId: from }));
  const packs = useQuery(trpc.pack.get.queryOptions({ campaignId: from }));
  const update = useMutation(trpc.campaign.update.mutationOptions());
  if (!theirs.data || !packs.data) return <ErrorNotice error={theirs.error ?? packs.error} />;
  const { houseRules } = theirs.data;
  const { tables } = packs.data.published;
  const changes = rulesChanged(system.houseRules, campaign.houseRules, houseRules);
  function copy(): void {
    const seen = flattened({ houseRules: campaign.houseRules });
    function onSuccess(): void {
      apply(workbook.with([], tables), { houseRules: { before: campaign.houseRules, after: houseRules } });
      close();
    }
    update.mutate({ campaignId: campaign.id, houseRules, seen }, { onSuccess });
  }
  return (
    <>
      <h3>What its house rules would change</h3>
      {changes.length === 0 ? (
        <p className="text-sm text-dim">No house rule is different.</p>
      ) : (
        <ul aria-label="House rules that change" className="space-y-2 text-sm">
          {changes.map((change) => (
            <ChangedRule key={change.name} {...change} />
          ))}
        </ul>
      )}
      <ErrorNotice error={update.error} />
      <h3>What its tables would change</h3>
      <OverwriteQuestion
        label="What copying changes"
        to={tables}
        action="Copy these rules"
        busy={update.isPending}
        run={copy}
        leave={close}
      />
    </>
  );
}

function CopyForm({ close }: { close(): void }): ReactNode {
  const { campaign, system } = useEditor();
  const { data, error } = useQuery(useTRPC().campaign.list.queryOptions());
  const [chosen, setChosen] = useState<string>();
  if (!data) return <ErrorNotice error={error} />;
  const others = data.filter(
    (other) => other.role === 'gm' && other.system.id === system.id && other.id !== campaign.id,
  );
  const from = chosen ?? others[0]?.id;
  if (!from)
    return (
      <Empty>
        You run no other {system.name} campaign. Ask its GM to export their pack, and import that.
      </Empty>
    );
  return (
    <div className="grid grid-cols-1 gap-3">
      <Select label="Campaign" value={from} onChange={({ target }) => setChosen(target.value)}>
        {others.map(({ id, name }) => (
          <option key={id} value={id}>
            {name}
          </option>
        ))}
      </Select>
      <Offer from={from} close={close} />
    </div>
  );
}

export function CopyRules(): ReactNode {
  return (
    <Modal
      trigger={
        <Button small>
          <Copy /> Copy from another campaign
        </Button>
      }
      title="Copy another campaign’s rules"
      description="Its house rules take the place of yours at once. Its published tables become your draft, for you to publish. Undo takes both back."
    >
      {(close) => <CopyForm close={close} />}
    </Modal>
  );
}
