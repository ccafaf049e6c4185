import clsx from 'clsx';
import type { ReactNode } from 'react';
import type { CrewLife, CrewMoment } from '@/lib/views/crew';
import type { CampaignView } from '@/server/features/campaign/campaigns';
import { memberName } from '../character/labels';
import { ReactionsGiven } from '../crew/reactions';
import { Scene } from '../ui/art';
import { accent } from '../ui/layout';
import { EffectTags, ToneMark } from '../ui/tone';
import { LargeDice } from './large-dice';
import { rollName } from './result-words';
import type { Throw } from './throws';

/** `hue` turns the game's sky to the colour of the roll. */
const LOOKS = {
  plain: { frame: 'border-line', wash: '', dice: 'text-accent', hue: undefined },
  triumph: { frame: 'border-good ring-2 ring-good', wash: 'from-good/20', dice: 'text-good', hue: 160 },
  disaster: { frame: 'border-bad ring-2 ring-bad', wash: 'from-bad/20', dice: 'text-bad', hue: 22 },
};

/** The first size at which a headline of that length fits. */
const HEADLINES = [
  { most: 40, size: 'text-3xl lg:text-6xl' },
  { most: 70, size: 'text-2xl lg:text-5xl' },
  { most: 110, size: 'text-xl lg:text-4xl' },
  { most: Infinity, size: 'text-lg lg:text-3xl' },
];

function Who({
  campaign,
  life,
  about,
}: {
  campaign: CampaignView;
  life: CrewLife;
  about: string;
}): ReactNode {
  return (
    <p className="truncate text-lg lg:text-3xl">
      <strong className="font-display font-bold text-accent">
        {life.name || memberName(campaign, life.ownerId)}
      </strong>{' '}
      <span className="ml-2 text-dim max-lg:text-base">{about}</span>
    </p>
  );
}

const aboutOf = ({ chapter, title }: CrewMoment): string =>
  title.includes(chapter) ? title : `${chapter} · ${title}`;

/** The story first, and then the numbers. */
function Single({ campaign, shown: { life, moment } }: { campaign: CampaignView; shown: Throw }): ReactNode {
  const { roll, story, outcome, effects, trends, tone } = moment;
  const headline = story.join(' ') || outcome;
  return (
    <div className="flex min-w-0 flex-1 gap-3 max-lg:flex-col lg:max-w-[74%] lg:items-center lg:gap-10">
      {roll && (
        <div className={clsx('shrink-0 max-lg:self-start lg:min-w-40', LOOKS[tone].dice)}>
          <LargeDice roll={roll} among={roll.dice.length} />
        </div>
      )}
      <div className="min-w-0 space-y-1.5 lg:space-y-3">
        <Who campaign={campaign} life={life} about={aboutOf(moment)} />
        <p
          className={clsx(
            'line-clamp-4 animate-reveal font-display leading-[1.15] font-semibold text-balance',
            HEADLINES.find(({ most }) => headline.length <= most)?.size,
          )}
        >
          {headline}
        </p>
        <p className="flex max-h-13 animate-reveal flex-wrap items-center gap-x-2 gap-y-1 overflow-hidden lg:max-h-6 lg:[zoom:1.6]">
          <ToneMark tone={tone} />
          {effects.join() !== headline && <EffectTags effects={effects} trends={trends} />}
          <ReactionsGiven campaign={campaign} moment={moment} />
        </p>
      </div>
    </div>
  );
}

function Several({
  campaign,
  shown: { life, rolls, moment },
}: {
  campaign: CampaignView;
  shown: Throw;
}): ReactNode {
  const among = rolls.flatMap(({ roll }) => roll?.dice ?? []).length;
  return (
    <div className="min-w-0 flex-1 space-y-3">
      <Who campaign={campaign} life={life} about={moment.chapter} />
      <ul className="grid grid-cols-3 gap-x-2 gap-y-3 text-center lg:flex lg:gap-x-8">
        {rolls.map((each) => (
          <li key={each.seq} className="min-w-0 space-y-1 text-accent lg:max-w-80">
            <p className="truncate text-xs text-dim lg:text-xl">{rollName(each)}</p>
            <LargeDice roll={each.roll} among={Math.max(among, 3)} />
            <p className="animate-reveal truncate text-sm font-semibold text-ink lg:text-2xl">
              {each.effects.join(' · ') || each.outcome}
            </p>
          </li>
        ))}
      </ul>
    </div>
  );
}

interface RollStageProps {
  campaign: CampaignView;
  shown?: Throw;
  /** How many throws are waiting for their turn. */
  queued: number;
}

/** The latest roll, large enough to read across a room. Its size is fixed, so that the lives below never move. */
export function RollStage({ campaign, shown, queued }: RollStageProps): ReactNode {
  const look = LOOKS[shown?.moment.tone ?? 'plain'];
  const Shown = shown && shown.rolls.length > 1 ? Several : Single;
  return (
    <section
      aria-label="Latest roll"
      className={clsx(
        'relative h-84 shrink-0 overflow-hidden rounded-xl border bg-panel lg:h-80',
        look.frame,
      )}
    >
      <div style={accent(look.hue ?? campaign.system.hue)}>
        <Scene
          art={campaign.system.art}
          className={clsx(
            'absolute top-0 right-0 h-32 w-full mask-l-from-10% mask-l-to-70% transition-opacity max-lg:mask-b-from-40%',
            'lg:h-full lg:w-[46%] lg:mask-l-from-40% lg:mask-l-to-80%',
            Shown === Several && 'max-lg:opacity-25',
            shown && shown.rolls.length > 4 && 'opacity-25',
          )}
        />
      </div>
      <div className={clsx('absolute inset-0 bg-linear-to-r', look.wash)} />
      <div role="status" className="relative flex h-full items-center p-4 lg:px-12">
        {shown ? (
          <Shown key={shown.key} campaign={campaign} shown={shown} />
        ) : (
          <p className="max-w-3xl font-display text-3xl font-semibold text-balance lg:text-6xl">
            The first roll will land here.
          </p>
        )}
      </div>
      {queued > 0 && (
        <p className="eyebrow absolute top-3 right-3 rounded-full bg-panel px-3 py-1 text-ink lg:text-base">
          {queued} more to show
        </p>
      )}
    </section>
  );
}
