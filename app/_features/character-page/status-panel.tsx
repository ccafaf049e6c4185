import clsx from 'clsx';
import { Archive, ArrowRight, BadgeCheck, Ban, Dices, Hourglass, Skull, type LucideIcon } from 'lucide-react';
import { useEffect, useId, useRef, type ReactNode } from 'react';
import type { Status } from '@/lib/engine/character/character';
import type { LogLine } from '@/lib/views/log';
import { allOf } from '@/lib/words';
import type { CampaignView } from '@/server/features/campaign/campaigns';
import type { CharacterView } from '@/server/features/character/character-views';
import { GmNotices } from '../builder/gm-notices';
import { Quote } from '../ui/notice';
import { useFocusOnMount } from '../ui/use-focus-on-mount';
import { PhaseChanges } from '../review/phase-changes';
import { SubmissionVerdict } from '../review/submission-verdict';
import { Button } from '../ui/button';
import { GROWTH, memberName } from '../character/labels';

const EMBLEMS: Record<Status, [LucideIcon, colours: string]> = {
  draft: [Dices, 'bg-accent/12 text-accent'],
  submitted: [Hourglass, 'bg-warn/12 text-warn'],
  approved: [BadgeCheck, 'bg-good/12 text-good'],
  retired: [Archive, 'bg-well text-dim'],
  abandoned: [Ban, 'bg-bad/12 text-bad'],
};

const DEAD = [Skull, 'bg-well text-dim'] as const;

function describe(
  campaign: CampaignView,
  {
    status,
    phase,
    dead,
    turn,
    fault,
    ownerId,
    log,
    unaccepted,
    refused,
    approval: approvedAt = 0,
  }: CharacterView,
): [title: string, text: string] {
  const player = memberName(campaign, ownerId);
  const doneBy = (kind: LogLine['kind']): string => {
    const by = log.findLast((line) => line.kind === kind)?.by ?? '';
    return by === campaign.me.id ? 'You' : memberName(campaign, by);
  };
  if (dead && status === 'draft')
    return [
      'Died in service',
      campaign.me.role === 'gm' && !campaign.archived
        ? `It costs ${player} no attempt. To bring it back to life, reject the fatal roll in the ledger.`
        : 'The life ended before play began. Its story and its rolls stay on the record.',
    ];
  if (campaign.archived && status === 'draft')
    return ['Left as a draft', 'It can go on from here if the campaign is brought back.'];
  if (campaign.archived && status === 'submitted')
    return ['Submitted, with no verdict', 'A GM can give one if the campaign is brought back.'];
  if (unaccepted && status === 'submitted') {
    return campaign.me.role === 'gm'
      ? [
          'Brought in, for your verdict',
          `${player} asks to play this character here. Accepting it takes the sheet as it is.`,
        ]
      : [
          'Waiting for your GM',
          'It has been verified, and joins the party if a GM accepts it. You can close this page and come back.',
        ];
  }
  if (fault) return [`${player} has met a fault in the game`, 'The life can go on once a GM has mended it.'];
  if (refused) return ['Refused', `${doneBy('refuse')} refused this character. The original is as it was.`];
  switch (status) {
    case 'draft':
      return turn
        ? [`${player} is at ${turn.chapter.title}`, 'Rolls appear in the ledger as they land.']
        : [`${player} has yet to submit`, 'The life is complete, and its rolls are in the ledger.'];
    case 'submitted':
      return campaign.me.role === 'gm'
        ? [
            'Ready for your verdict',
            `${player} has submitted this character. Approving it covers every standing roll, and lets it into the party.`,
          ]
        : ['Waiting for your GM', 'The verdict will appear here. You can close this page and come back.'];
    case 'approved': {
      const meanwhile = 'Until it is approved, the sheet is played as it is.';
      if (phase?.status === 'draft')
        return [
          `${ownerId === campaign.me.id ? 'You have' : `${player} has`} an award to spend`,
          `${allOf(phase.awards)}. ${meanwhile}`,
        ];
      if (phase && campaign.me.role === 'gm')
        return ['Growth is ready for your verdict', `${player} has submitted it. ${meanwhile}`];
      if (phase) return ['Growth is waiting for your GM', meanwhile];
      const approval = log[approvedAt];
      const approved =
        approval?.kind === 'approve'
          ? `${memberName(campaign, approval.by)} approved this character`
          : 'This character was approved on trust';
      return ['Cleared for duty', `${approved}. Its sheet is in play, and grows with the GM’s awards.`];
    }
    case 'retired':
      if (dead)
        return [
          'Dead',
          `${doneBy('retire')} marked this character as dead. Its sheet and its story stay on the record.`,
        ];
      return [
        'Retired',
        `${doneBy('retire')} retired this character. Its sheet stays on the record, and a GM can bring it back.`,
      ];
    case 'abandoned':
      return ['Abandoned', `${doneBy('abandon')} abandoned this attempt. Its rolls stay on the record.`];
  }
}

/** A character's status, for anyone who is not building it just now. */
export function StatusPanel({
  campaign,
  character,
}: {
  campaign: CampaignView;
  character: CharacterView;
}): ReactNode {
  const { status } = character.phase ?? character;
  const [title, text] = describe(campaign, character);
  const [Emblem, colours] = character.dead ? DEAD : EMBLEMS[status];
  const refusal = character.log.findLast(({ kind }) => kind === 'refuse');
  const id = useId();
  const mine = character.ownerId === campaign.me.id;
  // For its player this replaces the builder, which had the focus, so take the focus over.
  const heading = useFocusOnMount(mine);
  const lastStatus = useRef(status);
  useEffect(() => {
    // A verdict removes the button that was pressed, so move the lost focus to the heading.
    if (lastStatus.current !== status && document.activeElement === document.body)
      heading.current?.focus({ preventScroll: true });
    lastStatus.current = status;
  }, [status, heading]);
  return (
    <section aria-labelledby={id} className="panel space-y-4">
      <div className="flex items-start gap-4">
        <Emblem className={clsx('size-12 shrink-0 rounded-full p-3', colours)} />
        <div className="min-w-0">
          <h2 id={id} ref={heading} tabIndex={-1} className="text-xl outline-none">
            {title}
          </h2>
          <p role="status" className="mt-1 text-dim">
            {text}
          </p>
        </div>
      </div>
      {refusal?.reason && <Quote>{refusal.reason}</Quote>}
      {mine && <GmNotices character={character} />}
      {!campaign.archived && mine && character.phase?.status === 'draft' && (
        <Button look="primary" className="max-sm:w-full" onClick={() => location.replace(`#${GROWTH}`)}>
          Spend the award <ArrowRight />
        </Button>
      )}
      {!campaign.archived && campaign.me.role === 'gm' && character.phase?.status === 'submitted' && (
        <>
          <PhaseChanges phase={character.phase} />
          <SubmissionVerdict character={character} />
        </>
      )}
    </section>
  );
}
