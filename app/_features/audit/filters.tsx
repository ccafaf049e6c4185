import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import type { Verdict } from '@/lib/engine/character/verdicts';
import type { RollFilter } from '@/server/features/audit/rolls';
import type { CampaignView } from '@/server/features/campaign/campaigns';
import { memberName } from '../character/labels';
import { useTRPC } from '../client/api';
import { Select } from '../ui/field';
import { useFilter } from './use-filter';

const VERDICT_NAMES: Record<Verdict, string> = {
  waiting: 'Waiting',
  approved: 'Approved',
  standing: 'No verdict needed',
  rejected: 'Rejected',
  granted: 'Reroll granted',
  mulligan: 'Mulligan',
  overruled: 'Overruled',
  voided: 'Voided',
};

type Options = [value: string, label: string][];

const byLabel = (options: Options): Options =>
  options.toSorted(([, a], [, b]) => a.localeCompare(b, undefined, { numeric: true }));

export function Filters({ campaign }: { campaign: CampaignView }): ReactNode {
  const [filter, setFilter] = useFilter();
  const { data } = useQuery(useTRPC().audit.choices.queryOptions({ campaignId: campaign.id }));
  const members: Options = [...campaign.members, ...campaign.formerMembers].map(({ id, name }) => [id, name]);
  const characters: Options = (data?.characters ?? []).map(({ id, name, ownerId, attempt }) => [
    id,
    name || `${memberName(campaign, ownerId)}’s attempt ${attempt}`,
  ]);
  const steps: Options = Object.entries(data?.stepNames ?? {});

  // Also offers the current value, since a link may name a roll in play, or a character or step too old to be listed.
  function select(key: keyof RollFilter, label: string, options: Options): ReactNode {
    const value = filter[key] ?? '';
    return (
      <Select
        label={label}
        value={value}
        onChange={({ target }) => setFilter({ ...filter, [key]: target.value })}
      >
        <option value="">Any</option>
        {value && !options.some(([id]) => id === value) && <option value={value}>The one in the link</option>}
        {options.map(([id, name]) => (
          <option key={id} value={id}>
            {name}
          </option>
        ))}
      </Select>
    );
  }

  return (
    <div className="grid grid-cols-2 gap-3 text-sm lg:grid-cols-1">
      {select('player', 'Player', byLabel(members))}
      {select('character', 'Character', byLabel(characters))}
      {select('step', 'Step', byLabel(steps))}
      {select('verdict', 'Verdict', Object.entries(VERDICT_NAMES))}
    </div>
  );
}
