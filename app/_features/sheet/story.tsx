import type { ReactNode } from 'react';
import type { Passage } from '@/lib/engine/life';
import { Empty } from '../ui/states';
import { Asides } from './asides';

export function Story({ story }: { story: Passage[] }): ReactNode {
  if (story.length === 0) return <Empty>The story starts with the first choice.</Empty>;
  return (
    <ol aria-label="Life story" className="ml-1.5 space-y-4 border-l border-line">
      {story.map(({ chapter, caption, sentences, asides }, index) => (
        <li key={index} className="relative pl-5">
          <span className="absolute top-1 -left-[4.5px] size-2 rotate-45 bg-accent" />
          <p className="eyebrow">{chapter.title}</p>
          {caption && <p className="font-display font-semibold text-accent">{caption}</p>}
          <p>
            {sentences.join(' ')}
            <Asides asides={asides} />
          </p>
        </li>
      ))}
    </ol>
  );
}
