import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import type { SheetItem } from '@/lib/engine/sheet';
import type { CharacterView } from '@/server/features/character/character-views';
import { useTRPC } from '../client/api';
import { ErrorNotice, Quote } from '../ui/notice';
import { HouseRules } from '../ui/rule-notes';
import { EntryCard } from '../character/entry-card';

export interface ExplanationProps {
  character: CharacterView;
  item: SheetItem;
}

export function Explanation({
  character: { id: characterId, log },
  item: { id, from = [] },
}: ExplanationProps): ReactNode {
  const { data, error } = useQuery(
    useTRPC().character.explain.queryOptions({ characterId, ids: [id, ...from] }),
  );
  if (!data) return <ErrorNotice error={error} />;
  return (
    <div className="space-y-4">
      {data.steps.length === 0 && (
        <p className="text-sm">No roll or choice in the ledger has changed this.</p>
      )}
      <ol className="divide-y divide-line">
        {data.steps.map(({ rule, change, entries }, index) => (
          <li key={index} className="space-y-2 py-3 first:pt-0">
            <p className="flex justify-between gap-2">
              <span className="font-mono text-sm text-accent">{change}</span>{' '}
              <span className="eyebrow">{rule}</span>
            </p>
            {entries.map((seq) => {
              const line = log[seq];
              return (
                line &&
                ('step' in line ? (
                  <EntryCard key={seq} line={{ ...line, effects: [] }} />
                ) : (
                  <Quote key={seq}>{line.reason ?? 'The GM’s adjustment.'}</Quote>
                ))
              );
            })}
          </li>
        ))}
      </ol>
      {data.houseRules.length > 0 && (
        <div className="space-y-2">
          <h3 className="eyebrow">House rules that affected it</h3>
          <HouseRules rules={data.houseRules} />
        </div>
      )}
    </div>
  );
}
