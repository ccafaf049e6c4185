import type { ReactNode } from 'react';
import type { CampaignView } from '@/server/features/campaign/campaigns';
import type { CharacterSummary } from '@/server/features/character/character-list';
import { BroughtBadge, characterName, memberName, StatusBadge } from '../character/labels';
import { Link } from '../ui/link';

export function CharacterLinks({
  campaign,
  characters,
}: {
  campaign: CampaignView;
  characters: CharacterSummary[];
}): ReactNode {
  return (
    <ul className="space-y-1">
      {characters.map((character) => (
        <li key={character.id} className="flex min-h-8 items-center justify-between gap-3">
          <span className="min-w-0">
            <Link href={`/characters/${character.id}`} className="link">
              {characterName(character)}
            </Link>{' '}
            <span className="text-sm text-dim">· {memberName(campaign, character.ownerId)}</span>{' '}
            <BroughtBadge {...character} />
          </span>
          <StatusBadge status={character.status} dead={character.dead} refused={character.refused} />
        </li>
      ))}
    </ul>
  );
}
