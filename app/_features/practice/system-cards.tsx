import { BookOpen, Dices } from 'lucide-react';
import type { ReactNode } from 'react';
import { artOf } from '@/lib/engine/art';
import { SYSTEMS } from '@/lib/systems';
import { Banner, Emblem } from '../ui/art';
import { ButtonLink } from '../ui/button';
import { accent } from '../ui/layout';

/** A card for each game, with links to practice and to its rules. */
export function SystemCards({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <section id="practice" aria-labelledby="practice-title" className="space-y-4">
      <div>
        <h2 id="practice-title" className="text-2xl">
          {title}
        </h2>
        <p className="text-dim">{children}</p>
      </div>
      <ul className="grid grid-cols-1 gap-4 md:grid-cols-2">
        {SYSTEMS.map(({ id, name, summary, credit, hue, art }) => (
          <li key={id} style={accent(hue)} className="panel flex flex-col gap-3">
            <Banner art={artOf({ art })} />
            <h3 className="mt-1 flex items-center gap-2.5 text-xl text-accent">
              <Emblem art={artOf({ art })} className="size-8" /> {name}
            </h3>
            <p className="text-dim">{summary}</p>
            <p className="flex-1 text-xs text-dim">{credit}</p>
            <div className="flex flex-wrap gap-2">
              <ButtonLink href={`/practice/${id}`} small look="primary">
                <Dices /> Roll a character <span className="sr-only">in {name}</span>
              </ButtonLink>
              <ButtonLink href={`/systems/${id}`} small look="quiet">
                <BookOpen /> Read the rules <span className="sr-only">of {name}</span>
              </ButtonLink>
            </div>
          </li>
        ))}
      </ul>
    </section>
  );
}
