import clsx from 'clsx';
import { Fragment, useMemo, type ReactNode } from 'react';
import { auditExcerpt } from '@/lib/ledger/audit';
import type { PlayView } from '@/server/features/play/feed';
import { Badge } from '../ui/badge';
import { Die } from '../ui/die';
import { Notated } from '../ui/notation';
import { Notice, Quote } from '../ui/notice';

const TONES = { good: 'text-good', bad: 'text-bad' };

/** A move and its dice. The faces come from the ledger's entries, which this browser has checked. */
export function PlayCard({
  play,
  landing,
  children,
}: {
  play: PlayView;
  landing?: boolean;
  children?: ReactNode;
}): ReactNode {
  const { seq, title, label, notation, result, details = [], tone, dropped = [], rejection, entries } = play;
  const { opposedFrom = Infinity } = play;
  const colourAt = (index: number): string =>
    rejection ? 'text-edge' : index < opposedFrom ? 'text-accent' : 'text-dim';
  const unsound = useMemo(() => auditExcerpt(entries), [entries]);
  const roll = entries.filter((entry) => entry.kind === 'roll').find((entry) => entry.seq === seq + 1);
  const fault = unsound ?? (play.rolled && !roll ? { seq: seq + 1, problem: 'It is missing.' } : undefined);
  return (
    <div className="flex flex-wrap items-center gap-x-3 gap-y-2">
      {roll && (
        <div className={clsx('flex flex-wrap gap-1 self-start pt-0.5', roll.dice.length > 3 && 'basis-full')}>
          {roll.dice.map((sides, index) => (
            <Fragment key={index}>
              {index === opposedFrom && <span className="self-center px-1 text-sm text-dim">against</span>}
              <Die
                sides={sides}
                face={roll.faces[index]}
                dropped={dropped.includes(index)}
                className={clsx('size-10', colourAt(index), landing && 'animate-land')}
              />
            </Fragment>
          ))}
        </div>
      )}
      <div className="min-w-0 flex-1 basis-48 space-y-0.5">
        <p className="text-sm text-dim">
          {label && `${label} · `}
          {title} {play.targets.length > 0 && `→ ${play.targets.join(', ')} `}
          {notation && <Notated notation={notation} />}
        </p>
        <p>
          <span
            className={clsx(
              'font-display text-lg font-semibold',
              rejection ? 'text-dim line-through' : tone && TONES[tone],
            )}
          >
            {result}
          </span>{' '}
          {play.screened && <Badge>GMs only</Badge>} {rejection && <Badge tone="bad">rejected</Badge>}
        </p>
        {details.map((detail, index) => (
          <p key={index} className="text-sm text-dim">
            {detail}
          </p>
        ))}
        {rejection && <Quote>{rejection}</Quote>}
      </div>
      {children}
      {fault && (
        <Notice tone="bad" urgent title="This roll fails its check">
          Entry {fault.seq}: {fault.problem} Do not trust these dice until the host can explain it.
        </Notice>
      )}
    </div>
  );
}
