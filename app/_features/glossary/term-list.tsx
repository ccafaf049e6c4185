import type { ReactNode } from 'react';
import type { Term } from '@/lib/engine/glossary';
import { DOUBTS } from './doubts';

export function TermList({ terms }: { terms: readonly Term[] }): ReactNode {
  return (
    <dl className="divide-y divide-line">
      {terms.map(({ id, name, kind, meaning, doubt, was, forms = [] }) => (
        <div key={`${kind}/${id ?? name}`} className="py-2 first:pt-0 last:pb-0">
          <dt className="flex items-baseline justify-between gap-3">
            <span className="font-display font-semibold">
              {name}{' '}
              <span className="font-sans text-sm font-normal text-dim">
                {forms.filter((form) => form !== form.toLowerCase()).join(', ')}
              </span>
            </span>{' '}
            <span className="eyebrow shrink-0">{kind}</span>
          </dt>
          <dd>
            {meaning ?? 'Your GM added this. Ask them what it means.'}{' '}
            <span className="block text-xs text-dim">
              {was && meaning && `Your GM has renamed this from ${was}, and may mean something else by it. `}
              {doubt && DOUBTS[doubt].one}
            </span>
          </dd>
        </div>
      ))}
    </dl>
  );
}
