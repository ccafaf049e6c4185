import { createContext, use } from 'react';
import { idOf } from '@/lib/language/ids';
import type { HouseValues } from '@/lib/ledger/file';
import type { CampaignView } from '@/server/features/campaign/campaigns';
import type { Packs } from '@/server/features/packs/packs';
import { saveFile } from '../client/save-file';
import type { GameDraft } from './use-game-draft';
import type { Reading } from './use-reading';

export interface Writing {
  campaign: CampaignView;
  packs: Packs;
  draft: GameDraft;
  reading: Reading;
  /** Shows the text, with the cursor on that line. */
  goTo(line: number): void;
}

export const WritingContext = createContext<Writing | null>(null);

export function useWriting(): Writing {
  const writing = use(WritingContext);
  if (!writing) throw new Error('This belongs inside the game editor');
  return writing;
}

/** The house rules that the GM has set. The others follow the draft's own defaults, as they will once it is published. */
export const changedRules = ({ system, houseRules }: CampaignView): HouseValues =>
  Object.fromEntries(
    Object.entries(houseRules).filter(
      ([id, value]) => system.houseRules.find((rule) => rule.id === id)?.default !== value,
    ),
  );

/** Downloads the text as it stands in this browser, saved or not. */
export function download({ draft, reading, campaign }: Writing): void {
  const { name } = reading.played?.system ?? campaign.system;
  saveFile(`${idOf(name)}.yaml`, new Blob([draft.text], { type: 'application/yaml' }));
}
