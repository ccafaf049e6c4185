import { useMutation, useQueryClient } from '@tanstack/react-query';
import { CircleCheck } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { flattened, under, type Fields } from '@/lib/edits';
import { valueInWords } from '@/lib/engine/house-rules';
import type { CampaignView } from '@/server/features/campaign/campaigns';
import { useTRPC } from '../client/api';
import { useEdits } from '../client/use-edits';
import { Conflicts } from '../ui/conflicts';
import { UnsavedNote } from '../ui/temporary-address';
import { CampaignForm, type CampaignDetails } from './campaign-form';
import { POLICY_LABELS } from './policy-fields';
import { MODE_WORDS } from '../campaign/policy-words';

const detailsIn = (fields: Fields): CampaignDetails =>
  ({
    name: fields.name,
    briefing: fields.briefing,
    publicBriefing: fields.publicBriefing,
    houseRules: under('houseRules', fields),
    policy: under('policy', fields),
  }) as unknown as CampaignDetails;

const inWords = (value: Fields[string], id: string): string =>
  id === 'policy.mode' ? MODE_WORDS[value as keyof typeof MODE_WORDS].label : valueInWords(value);

function StatusButton({ onClick, children }: { onClick(): void; children: string }): ReactNode {
  return (
    <button type="button" className="link min-h-6" onClick={onClick}>
      {children}
    </button>
  );
}

export function SettingsForm({ campaign }: { campaign: CampaignView }): ReactNode {
  const { id: campaignId, name, briefing, publicBriefing, houseRules, policy, system, me } = campaign;
  const trpc = useTRPC();
  const queries = useQueryClient();
  const edits = useEdits(
    `campaign:${me.id}`,
    flattened({ name, briefing, publicBriefing, houseRules, policy }),
  );
  const [discarded, setDiscarded] = useState<Fields>();
  const update = useMutation(
    trpc.campaign.update.mutationOptions({
      onSuccess: (updated) => queries.setQueryData(trpc.campaign.get.queryKey({ campaignId }), updated),
      onSettled: () => void queries.invalidateQueries(trpc.campaign.pathFilter()),
    }),
  );
  const draft = detailsIn(edits.values);
  const unsaved = Object.keys(edits.changed).length > 0;
  const labels = flattened({
    name: 'Campaign name',
    briefing: 'Briefing',
    publicBriefing: 'Briefing on invitations',
    houseRules: Object.fromEntries(system.houseRules.map((rule) => [rule.id, rule.name])),
    policy: POLICY_LABELS,
  });

  function save(): void {
    if (!unsaved) return;
    const changed = detailsIn(edits.changed);
    // House rules are saved as a whole set, so check all of them for conflicts if any has changed.
    const rules = Object.keys(changed.houseRules).length > 0;
    const seen = { ...(rules && flattened({ houseRules })), ...edits.seen };
    update.mutate(
      { campaignId, ...changed, houseRules: rules ? draft.houseRules : undefined, seen },
      { onSuccess: edits.sent },
    );
  }

  function edit(fields: Fields, dropped?: Fields): void {
    if (!update.isPending) update.reset();
    setDiscarded(dropped);
    edits.set(fields);
  }

  function status(): ReactNode {
    if (unsaved) {
      return (
        <>
          Not saved yet.{' '}
          <StatusButton onClick={() => edit(edits.saved, edits.changed)}>Discard changes</StatusButton>
        </>
      );
    }
    if (discarded) {
      return (
        <>
          Changes discarded. <StatusButton onClick={() => edit(discarded)}>Undo</StatusButton>
        </>
      );
    }
    return (
      update.isSuccess && (
        <span className="flex items-center gap-2 font-medium text-good">
          <CircleCheck className="size-4 shrink-0" /> Changes saved.
        </span>
      )
    );
  }

  return (
    <CampaignForm
      system={system}
      campaignId={campaignId}
      details={draft}
      onChange={(details) => edit(flattened(details))}
      conflicts={
        <>
          <UnsavedNote edits={edits} />
          <Conflicts edits={edits} label={(id) => String(labels[id])} inWords={inWords} />
        </>
      }
      submit={{
        label: 'Save changes',
        status: status(),
        run: save,
        busy: update.isPending,
        error: update.error,
      }}
    />
  );
}
