import type { CampaignView } from '@/server/features/campaign/campaigns';
import { memberName } from '../character/labels';

/** Most characters are named last of all, so until then they go by their player. */
export const whoIs = (campaign: CampaignView, name: string, playerId: string): string =>
  name || `${memberName(campaign, playerId)}’s character`;
