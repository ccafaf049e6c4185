import clsx from 'clsx';
import { useState, type ReactNode } from 'react';
import type { ActLine, AnswerLine, LogLine } from '@/lib/engine/view/log';
import type { Entry } from '@/lib/ledger/entries';
import type { CampaignView } from '@/server/services/campaigns';
import type { CharacterView } from '@/server/services/character-views';
import { RollVerdict } from '../_review/roll-verdict';
import { Badge } from '../_ui/badge';
import { Quote } from '../_ui/notice';
import { memberName } from './labels';
import { Effects, FateBadge, isStruck, RollCard } from './roll-card';
import { Hashes } from './verification';

const ACTS: Record<ActLine['kind'], (who: string, target: string) => string> = {
  open: (who) => `${who} started the character.`,
  undo: (who, target) => `${who} undid ${target}.`,
  void: (_, target) => `The choice ${target} no longer fitted the life, and was voided.`,
  'approve-roll': (who, target) => `${who} approved the roll ${target}.`,
  'reject-roll': (who, target) => `${who} rejected the roll ${target}.`,
  submit: (who) => `${who} submitted the character.`,
  approve: (who) => `${who} approved the character.`,
  return: (who) => `${who} returned the character.`,
  abandon: (who) => `${who} abandoned the character.`,
};

function Choice({
  line: { rule, title, outcome, effects, fate, foreseen },
}: {
  line: AnswerLine;
}): ReactNode {
  const struck = isStruck(fate);
  return (
    <div className="space-y-0.5">
      <p className="text-sm text-dim">
        {rule} · {title}
      </p>
      <p className="flex flex-wrap items-center gap-x-2 gap-y-1">
        <span className={clsx('font-medium', struck && 'text-dim line-through')}>{outcome}</span>{' '}
        {!struck && <Effects outcome={outcome} effects={effects} />} <FateBadge fate={fate} />
        {foreseen && <Badge tone="warn">chosen ahead of a kept roll</Badge>}
      </p>
    </div>
  );
}

function proofOf(entry: Entry | undefined): [string, string][] {
  const fields = Object.entries(entry ?? {}).filter(([id]) =>
    ['step', 'key', 'nonce', 'commit', 'rules', 'hash'].includes(id),
  );
  return fields.map(([id, value]) => [id, String(value)]);
}

const clock = new Intl.DateTimeFormat(undefined, { dateStyle: 'short', timeStyle: 'short' });

export function Ledger({
  campaign,
  character,
}: {
  campaign: CampaignView;
  character: CharacterView;
}): ReactNode {
  const [proofs, setProofs] = useState(false);

  function draw(line: LogLine): ReactNode {
    if (line.kind === 'answer') return <Choice line={line} />;
    if (line.kind === 'roll') {
      return (
        <RollCard line={line}>
          {campaign.me.role === 'gm' && <RollVerdict character={character} line={line} />}
        </RollCard>
      );
    }
    return (
      <div className="space-y-1 text-sm">
        <p className="text-dim">
          {ACTS[line.kind](memberName(campaign, line.by), `#${line.target}`)}{' '}
          <time dateTime={line.at} className="font-mono text-xs whitespace-nowrap">
            {clock.format(new Date(line.at))}
          </time>
        </p>
        {line.reason && <Quote>{line.reason}</Quote>}
      </div>
    );
  }

  return (
    <>
      <label className="flex min-h-8 items-center gap-2 text-sm text-dim">
        <input
          type="checkbox"
          className="size-4 accent-accent"
          checked={proofs}
          onChange={() => setProofs(!proofs)}
        />
        Show keys and hashes
      </label>
      <ol aria-label="Ledger" className="divide-y divide-line">
        {character.log.map((line) => (
          <li key={line.seq} className="flex gap-2 py-2.5">
            <span className="w-8 shrink-0 pt-0.5 font-mono text-xs text-dim">#{line.seq}</span>
            <div className="min-w-0 flex-1 space-y-2">
              {draw(line)}
              {proofs && <Hashes rows={proofOf(character.ledger[line.seq])} />}
            </div>
          </li>
        ))}
      </ol>
    </>
  );
}
