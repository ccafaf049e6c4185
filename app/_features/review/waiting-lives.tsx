import { useMutation, useQuery, useQueryClient } from '@tanstack/react-query';
import { Play } from 'lucide-react';
import type { ReactNode } from 'react';
import { counted } from '@/lib/words';
import type { CampaignView } from '@/server/features/campaign/campaigns';
import type { CharacterSummary } from '@/server/features/character/character-list';
import { characterName, memberName } from '../character/labels';
import { useTRPC } from '../client/api';
import { Button } from '../ui/button';
import { Panel } from '../ui/layout';
import { Link } from '../ui/link';
import { ErrorNotice, Notice } from '../ui/notice';

function editorPath({ id, system }: CampaignView, fault: string): string {
  const [, line] = (system.ownGame && /\bLine (\d+):/.exec(fault)) || [];
  return `/campaigns/${id}/pack${line ? `?line=${line}` : ''}`;
}

interface LifeProps {
  campaign: CampaignView;
  life: CharacterSummary;
  /** Why it could not go on under the current rules, once that has been tried. */
  why?: string;
}

function Life({ campaign, life, why }: LifeProps): ReactNode {
  // The line of an older text may be anywhere in this one.
  const current = why ?? (life.rulesHash === campaign.rulesHash ? life.fault : null);
  return (
    <li className="space-y-1 rounded-md border border-line bg-well p-3 text-sm">
      <p>
        <Link href={`/characters/${life.id}`} className="link font-display text-base font-semibold">
          {characterName(life)}
        </Link>{' '}
        <span className="text-dim">{memberName(campaign, life.ownerId)}</span>
      </p>
      <p>{current ?? `${life.fault} That was under the earlier rules.`}</p>
      {current && (
        <Link href={editorPath(campaign, current)} className="link inline-block py-1">
          Mend it in the editor
        </Link>
      )}
    </li>
  );
}

interface WaitingLivesProps {
  campaign: CampaignView;
  /** On a page that is not the campaign's own. */
  named?: boolean;
}

/** For a GM: the lives that have met a fault in the game, and the way to let them go on once it is mended. */
export function WaitingLives({ campaign, named }: WaitingLivesProps): ReactNode {
  const { id: campaignId, rulesHash: rules, archived } = campaign;
  const [trpc, queries] = [useTRPC(), useQueryClient()];
  const { data: lives = [] } = useQuery(
    trpc.review.faults.queryOptions({ campaignId }, { enabled: !archived }),
  );
  const resuming = useMutation(
    trpc.review.resume.mutationOptions({ onSettled: () => queries.invalidateQueries() }),
  );
  const result = resuming.variables?.rules === rules ? resuming.data : undefined;
  const moved = !!result?.moved.length && (
    <Notice tone="good" urgent>
      {counted(result.moved.length, 'life', 'lives')} can go on under the current rules.
    </Notice>
  );
  if (archived || lives.length === 0) return moved;
  const whyOf = (id: string): string | undefined =>
    result?.waiting.find(({ characterId }) => characterId === id)?.why;
  const behind = lives.some(({ rulesHash }) => rulesHash !== rules);
  return (
    <Panel title={named ? `${campaign.name}: a fault in the game` : 'A fault in the game'}>
      {moved}
      <p className="text-sm text-dim">
        {behind
          ? 'The rules have changed since. Going on moves a life to the current ones: its rolls keep their faces, and its choices stand wherever they are still legal.'
          : 'Mend the game and publish it. You can then let these go on, with all their rolls kept.'}
      </p>
      <ul className="space-y-2">
        {lives.map((life) => (
          <Life
            key={life.id}
            campaign={campaign}
            life={life}
            why={life.rulesHash === rules ? undefined : whyOf(life.id)}
          />
        ))}
      </ul>
      {behind && (
        <Button
          look="primary"
          busy={resuming.isPending}
          onClick={() => resuming.mutate({ campaignId, rules })}
        >
          <Play /> Let {lives.length > 1 ? 'them' : 'it'} go on
        </Button>
      )}
      <ErrorNotice error={resuming.error} />
    </Panel>
  );
}
