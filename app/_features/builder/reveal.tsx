import type { ReactNode } from 'react';
import { narrate, storyText } from '@/lib/story/narrate';
import { orYou } from '@/lib/story/person';
import type { CharacterView } from '@/server/features/character/character-views';
import type { Edits } from '../client/use-edits';
import { Asides } from '../sheet/asides';
import { CopyButton } from '../ui/copy-button';
import { NamePicker } from './name-picker';

/** Passages appear one after another. A long life takes no longer than this many. */
const MOST_DELAYED = 6;

/** The finished life as a biography, retold as its name and pronouns are chosen. */
export function Reveal({ character, edits }: { character: CharacterView; edits: Edits }): ReactNode {
  const { name = '', pronouns = '' } = edits.values;
  const story = narrate(character.story, orYou({ name, pronouns }));
  return (
    <div className="-mx-4 space-y-4 border-y border-accent/40 bg-linear-to-b from-accent/15 to-accent/0 to-[24rem] p-4 sm:-mx-6 sm:p-6">
      <p className="animate-arrive font-display text-xl font-semibold text-balance text-accent sm:text-2xl">
        {character.sheet.headline}
      </p>
      <NamePicker style={character.names} edits={edits} />
      <article aria-label="Biography" className="space-y-3 leading-relaxed sm:text-lg">
        {story.map(({ sentences, asides }, index) => (
          <p
            key={index}
            className="animate-reveal first:first-line:font-semibold"
            style={{
              animationDelay: `${0.2 + 0.3 * Math.min(index, MOST_DELAYED)}s`,
              animationDuration: '0.7s',
            }}
          >
            {sentences.join(' ')}
            <Asides asides={asides} />
          </p>
        ))}
      </article>
      <CopyButton what="the story" text={storyText(story)} />
    </div>
  );
}
