import type { ReactNode } from 'react';
import { counted } from '@/lib/words';
import type { Departure, EarlierDepartures } from '@/server/features/character/attempts/departures';
import type { CampaignView } from '@/server/features/campaign/campaigns';
import { memberName } from '../character/labels';
import { Link } from '../ui/link';
import { Notice } from '../ui/notice';
import { When } from '../ui/when';
import { attemptsPath } from './attempts-line';

const WENT: Record<Departure['how'], string> = {
  left: 'left',
  removed: 'was removed',
  deleted: 'deleted their account',
};

interface DeparturesNoticeProps {
  campaign: CampaignView;
  earlierDepartures?: EarlierDepartures;
}

export function DeparturesNotice({ campaign, earlierDepartures }: DeparturesNoticeProps): ReactNode {
  if (!earlierDepartures) return null;
  const { memberId: newcomer, joinedAt, departures, more } = earlierDepartures;
  return (
    <Notice tone="warn" title="Joined after a former member’s dropped attempts">
      {departures.map(({ memberId, how, leftAt, dropped, characterId }) => (
        <p key={memberId}>
          {memberName(campaign, memberId)} {WENT[how]} on <When at={leftAt} />, with{' '}
          <Link href={attemptsPath(characterId)} className="link">
            {counted(dropped, 'dropped attempt')}
          </Link>
          .
        </p>
      ))}
      {more > 0 && <p>So did {counted(more, 'other')} before that.</p>}
      <p>
        {memberName(campaign, newcomer)} joined on <When at={joinedAt} />. Muster cannot tell whether this is
        the same person, and a new account’s attempts are counted afresh.
      </p>
    </Notice>
  );
}
