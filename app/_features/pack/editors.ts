import type { Pack } from '@/lib/engine/pack';
import { allOf } from '@/lib/words';
import type { CampaignView } from '@/server/features/campaign/campaigns';
import { memberName } from '../character/labels';
import { tableHash } from './use-pack-draft';

/** The ids of the tables that differ. */
export const changedTables = (from: Pack['tables'], to: Pack['tables']): string[] =>
  Object.keys(from).filter((id) => from[id] !== to[id] && tableHash(from[id]) !== tableHash(to[id]));

export const editorsInWords = (campaign: CampaignView, members: readonly string[]): string =>
  allOf(members.map((id) => (id === campaign.me.id ? 'you' : memberName(campaign, id))));
