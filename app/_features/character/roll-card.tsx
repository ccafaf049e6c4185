import clsx from 'clsx';
import { Check } from 'lucide-react';
import type { ReactNode } from 'react';
import { poolNotation } from '@/lib/dice/notation';
import { droppedIndexes } from '@/lib/dice/reading';
import { totalInWords } from '@/lib/dice/sum';
import { bySource } from '@/lib/views/caveats';
import { isElsewhere } from '@/lib/views/elsewhere';
import type { Fate, RollLine } from '@/lib/views/log';
import { Badge, type Tone } from '../ui/badge';
import { Die } from '../ui/die';
import { Quote } from '../ui/notice';

const FATES: Record<Exclude<Fate, 'standing'>, { tone: Tone; label: string }> = {
  kept: { tone: 'accent', label: 'kept for later' },
  dormant: { tone: 'plain', label: 'not used' },
  undone: { tone: 'plain', label: 'undone' },
  voided: { tone: 'warn', label: 'voided' },
  rejected: { tone: 'bad', label: 'rejected' },
  granted: { tone: 'plain', label: 'reroll granted' },
  mulligan: { tone: 'warn', label: 'mulligan' },
  overruled: { tone: 'warn', label: 'overruled' },
  reopened: { tone: 'warn', label: 'reopened' },
};

export function FateBadge({ fate }: { fate: Fate }): ReactNode {
  return fate !== 'standing' && <Badge tone={FATES[fate].tone}>{FATES[fate].label}</Badge>;
}

export const isStruck = (fate: Fate): boolean => fate !== 'standing' && fate !== 'kept';

/** Shown after the outcome without repeating it: "Melee" and "Melee 1 → 2" read as "Melee 1 → 2". */
export function Effects({ outcome, effects }: { outcome: string; effects: string[] }): ReactNode {
  const text = effects.join(' · ');
  const rest = text.startsWith(`${outcome} `) ? text.slice(outcome.length + 1) : text;
  // Likewise, "36: Empathy 5" is not followed by "Empathy 5".
  if (outcome.endsWith(` ${text}`)) return null;
  return rest && <span className="font-mono text-sm text-accent">{rest}</span>;
}

/** A roll with its step, dice, table row, effect and verdict. */
export function RollCard({ line, children }: { line: RollLine; children?: ReactNode }): ReactNode {
  const { source, dice, faces, rule, title, outcome, effects, caveats, fate, approved, reason } = line;
  const struck = isStruck(fate);
  const total = totalInWords(line);
  const dropped = droppedIndexes(faces, line.reading);
  return (
    <div className="flex flex-wrap items-center gap-x-3 gap-y-2">
      <div className="self-start pt-0.5">
        <div
          className={clsx(
            'flex max-w-32 flex-wrap justify-center gap-1',
            struck ? 'text-edge' : 'text-accent',
          )}
        >
          {dice.map((sides, index) => (
            <Die
              key={index}
              sides={sides}
              face={faces[index]}
              dropped={dropped.includes(index)}
              className="size-10"
            />
          ))}
        </div>
        {total && (
          <span className="block text-center font-mono text-xs whitespace-nowrap text-dim">{total} </span>
        )}
      </div>
      <div className="min-w-0 flex-1 basis-48 space-y-0.5">
        <p className="text-sm text-dim">
          {rule} · {title}
          {line.reading && ` · ${poolNotation(line)}`}
          {bySource(caveats).map((tables) => ` · ${tables.source} table`)}
        </p>
        <p className="flex flex-wrap items-center gap-x-2 gap-y-1">
          <span className={clsx('font-medium', struck && 'text-dim line-through')}>{outcome}</span>{' '}
          {!struck && <Effects outcome={outcome} effects={effects} />} <FateBadge fate={fate} />
          {source !== 'roll' && (
            <Badge tone="warn">{source === 'set-roll' ? 'GM’s ruling' : 'typed dice'}</Badge>
          )}
          {isElsewhere(line) && <Badge>rolled elsewhere</Badge>}
          {approved && source !== 'set-roll' && (
            <Badge tone="good">
              <Check /> approved
            </Badge>
          )}
        </p>
        {reason && (
          <div className="pt-1 text-sm">
            <Quote>{reason}</Quote>
          </div>
        )}
      </div>
      {children}
    </div>
  );
}
