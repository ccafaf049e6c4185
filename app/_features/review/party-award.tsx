import { useMutation, useQuery, useQueryClient } from '@tanstack/react-query';
import { Award } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { allOf } from '@/lib/words';
import type { PartyView } from '@/server/features/party/party';
import { characterName } from '../character/labels';
import { succeeds, useTRPC } from '../client/api';
import { Button } from '../ui/button';
import { OptionCard } from '../ui/field';
import { Loaded } from '../ui/loaded';
import { Modal } from '../ui/modal';
import { Notice } from '../ui/notice';
import { Empty } from '../ui/states';
import { AwardForm } from './award-form';

interface FormProps {
  campaignId: string;
  members: PartyView['members'];
  /** The character whose game says what can be awarded. */
  sample: string;
  onDone(): void;
}

function PartyAwardForm({ campaignId, members, sample, onDone }: FormProps): ReactNode {
  const queries = useQueryClient();
  const [absent, setAbsent] = useState<string[]>([]);
  const giving = useMutation(
    useTRPC().review.awardParty.mutationOptions({ onSettled: () => queries.invalidateQueries() }),
  );
  const characterIds = members.flatMap(({ id }) => (absent.includes(id) ? [] : id));
  const nameOf = (wanted: string): string =>
    characterName(members.find(({ id }) => id === wanted) ?? { name: '' });

  if (giving.data) {
    const { given, refused } = giving.data;
    return (
      <div className="grid gap-4">
        {given.length > 0 && (
          <Notice tone="good" urgent title={`Awarded to ${allOf(given.map(nameOf))}`}>
            Any growth that it brings comes to your inbox once it is submitted.
          </Notice>
        )}
        {refused.map(({ characterId, why }) => (
          <Notice key={characterId} tone="warn" urgent title={`Not awarded to ${nameOf(characterId)}`}>
            {why}
          </Notice>
        ))}
        <Button autoFocus onClick={onDone}>
          Done
        </Button>
      </div>
    );
  }
  return (
    <AwardForm
      characterId={sample}
      partyOf={campaignId}
      sender={{ busy: giving.isPending, error: giving.error }}
      give={(input) => succeeds(giving.mutateAsync({ campaignId, characterIds, ...input }))}
      onDone={() => undefined}
    >
      <fieldset className="grid gap-2 sm:grid-cols-2">
        <legend className="mb-1 font-medium">Who gets it</legend>
        {members.map((member) => (
          <OptionCard
            key={member.id}
            type="checkbox"
            label={characterName(member)}
            hint={member.headline}
            checked={!absent.includes(member.id)}
            onChange={({ target }) =>
              setAbsent(target.checked ? absent.filter((id) => id !== member.id) : [...absent, member.id])
            }
          />
        ))}
      </fieldset>
    </AwardForm>
  );
}

function PartyAwardBody({ campaignId, onDone }: Pick<FormProps, 'campaignId' | 'onDone'>): ReactNode {
  const query = useQuery(useTRPC().campaign.party.queryOptions({ campaignId }));
  return (
    <Loaded query={query}>
      {({ members }) =>
        members[0] ? (
          <PartyAwardForm campaignId={campaignId} members={members} sample={members[0].id} onDone={onDone} />
        ) : (
          <Empty>Nobody is in the party yet. A character joins it when you approve it.</Empty>
        )
      }
    </Loaded>
  );
}

export function PartyAward({ campaignId }: { campaignId: string }): ReactNode {
  return (
    <Modal
      trigger={
        <Button small>
          <Award /> Award the party
        </Button>
      }
      title="Award the party"
      description="Each character gets the whole award, and its player is told why."
    >
      {(close) => <PartyAwardBody campaignId={campaignId} onDone={close} />}
    </Modal>
  );
}
