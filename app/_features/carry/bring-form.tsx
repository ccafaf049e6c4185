import { useMutation, useQuery, useQueryClient } from '@tanstack/react-query';
import { FileUp } from 'lucide-react';
import { useRouter } from 'next/navigation';
import { useState, type ReactNode } from 'react';
import { checkSavedSize, readSavedFile } from '@/lib/ledger/saved-file';
import type { CampaignView } from '@/server/features/campaign/campaigns';
import type { Candidate } from '@/server/features/carry/own-characters';
import { characterName } from '../character/labels';
import { useTRPC, useTRPCClient } from '../client/api';
import { useOrder } from '../client/use-order';
import { Button } from '../ui/button';
import { FileDrop } from '../ui/file-drop';
import { Loaded } from '../ui/loaded';
import { ErrorNotice } from '../ui/notice';

/** The id of a character in another campaign, or a file. */
type Choice = string | File;

interface CandidatesProps {
  candidates: Candidate[];
  chosen?: Choice;
  choose(id: string): void;
}

function Candidates({ candidates, chosen, choose }: CandidatesProps): ReactNode {
  return (
    <div className="max-h-72 space-y-2 overflow-y-auto">
      {candidates.map(({ id, name, headline, campaign, status }) => (
        <label
          key={id}
          className="flex cursor-pointer items-center gap-3 rounded-md border border-line bg-well p-3 text-sm transition hover:border-accent has-checked:border-accent"
        >
          <input
            type="radio"
            name="original"
            className="size-4 shrink-0 accent-accent"
            checked={chosen === id}
            onChange={() => choose(id)}
          />
          <span className="min-w-0">
            <span className="block font-display text-base font-semibold">{characterName({ name })}</span>{' '}
            <span className="block text-dim">{headline}</span>{' '}
            <span className="block text-dim">
              {status === 'retired' ? 'Retired from' : 'In'} {campaign}
            </span>
          </span>
        </label>
      ))}
    </div>
  );
}

export function BringForm({ campaign }: { campaign: CampaignView }): ReactNode {
  const { id: campaignId, me, policy, system } = campaign;
  const [trpc, client, queries] = [useTRPC(), useTRPCClient(), useQueryClient()];
  const router = useRouter();
  const ordered = useOrder();
  const [chosen, setChosen] = useState<Choice>();
  const [attempt] = useState(me.attempts - me.uncounted + 1);
  const candidates = useQuery(trpc.carry.candidates.queryOptions({ campaignId }, { staleTime: 0 }));
  const bring = useMutation({
    async mutationFn(choice: Choice) {
      if (typeof choice === 'string')
        return ordered((order) => client.carry.fromCampaign.mutate({ campaignId, original: choice, order }));
      checkSavedSize(choice.size);
      const file = readSavedFile(new Uint8Array(await choice.arrayBuffer()));
      return ordered((order) => client.carry.fromFile.mutate({ campaignId, file, order }));
    },
    onSuccess({ id }) {
      void queries.invalidateQueries(trpc.campaign.get.pathFilter());
      router.push(`/characters/${id}`);
    },
  });
  const busy = bring.isPending || bring.isSuccess;
  function choose(choice: Choice): void {
    if (busy) return;
    bring.reset();
    setChosen(choice);
  }
  return (
    <div className="space-y-4">
      <fieldset className="min-w-0">
        <legend className="eyebrow mb-2">From another campaign</legend>
        <Loaded query={candidates}>
          {(found) =>
            found.length > 0 ? (
              <Candidates candidates={found} chosen={chosen} choose={choose} />
            ) : (
              <p className="text-sm text-dim">
                You have no approved {system.name} character in another campaign on this server.
              </p>
            )
          }
        </Loaded>
      </fieldset>
      <div>
        <h3 className="eyebrow mb-2">From a file</h3>
        <FileDrop
          icon={FileUp}
          title={chosen instanceof File ? chosen.name : 'Choose or drop a character file'}
          onFile={choose}
        >
          From another server, practice or the command line. It is verified, but cannot prove its dice.
        </FileDrop>
      </div>
      <ErrorNotice error={bring.error} />
      {chosen && (
        <Button look="primary" className="w-full" busy={busy} onClick={() => bring.mutate(chosen)}>
          {busy ? 'Verifying…' : 'Verify it and bring it in'}
        </Button>
      )}
      {me.role !== 'gm' && (
        <p className="text-center text-sm text-dim">
          It counts as attempt {attempt}
          {policy.maxAttempts !== null && !me.died && ` of ${policy.maxAttempts}`}, even if your GM refuses
          it.
        </p>
      )}
    </div>
  );
}
