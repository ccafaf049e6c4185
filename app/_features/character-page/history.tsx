import { useState, type ReactNode } from 'react';
import { narrate, storyText } from '@/lib/story/narrate';
import { orYou } from '@/lib/story/person';
import type { CampaignView } from '@/server/features/campaign/campaigns';
import type { CharacterView } from '@/server/features/character/character-views';
import { OwnWords } from '../connections/own-words';
import { CopyButton } from '../ui/copy-button';
import { deferred } from '../ui/deferred';
import { Loading } from '../ui/states';
import { Story } from '../sheet/story';

const Ledger = deferred(() => import('./ledger').then((module) => module.Ledger), <Loading />);

const VIEWS = { story: 'Life story', ledger: 'Ledger' };

/** The life in two views: as a story, and as the ledger, which is what a GM usually wants. */
export function History({
  campaign,
  character,
  writable = !campaign.archived,
}: {
  campaign: CampaignView;
  character: CharacterView;
  /** Whether its player can add to the story. */
  writable?: boolean;
}): ReactNode {
  const mine = character.ownerId === campaign.me.id;
  const [shown, setShown] = useState(mine ? 'story' : 'ledger');
  const revealed = mine && writable && character.status === 'draft' && !character.turn;
  const story = narrate(character.story, mine ? orYou(character) : character);
  return (
    <div className="panel min-w-0 pt-2 sm:pt-3">
      <div role="radiogroup" aria-label="History" className="mb-4 flex gap-6 border-b border-line">
        {Object.entries(VIEWS).map(([id, label]) => (
          <label
            key={id}
            className="relative -mb-px flex min-h-11 items-center border-b-2 border-current/0 font-display text-lg font-semibold text-dim outline-offset-2 outline-accent has-checked:border-accent has-checked:text-ink has-focus-visible:outline-2"
          >
            <input
              type="radio"
              name="history"
              className="absolute inset-0 size-full cursor-pointer opacity-0"
              checked={id === shown}
              onChange={() => setShown(id)}
            />
            {label}
          </label>
        ))}
      </div>
      {shown === 'story' ? (
        <div className="space-y-4">
          {revealed ? (
            <p className="text-dim">The whole story is told above. You can still add to it.</p>
          ) : (
            <Story story={story} />
          )}
          {mine && writable && <OwnWords character={character} />}
          {character.status !== 'draft' && <CopyButton what="the story" text={storyText(story)} />}
        </div>
      ) : (
        <Ledger campaign={campaign} character={character} />
      )}
    </div>
  );
}
