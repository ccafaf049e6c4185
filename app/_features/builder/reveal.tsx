import type { ReactNode } from 'react';
import { narrate, storyText } from '@/lib/story/narrate';
import { orYou } from '@/lib/story/person';
import type { CharacterView } from '@/server/features/character/character-views';
import { IDENTITY, useTexts } from '../character/use-texts';
import { Asides } from '../sheet/asides';
import { Button } from '../ui/button';
import { CopyButton } from '../ui/copy-button';
import { PRESSED } from './name-choices';

const PRONOUNS = ['she/her', 'he/him', 'they/them'];

/** Passages appear one after another. A long life takes no longer than this many. */
const MOST_DELAYED = 6;

/** The finished life as a biography, retold as its name and pronouns are chosen. */
export function Reveal({ character }: { character: CharacterView }): ReactNode {
  const edits = useTexts(character, IDENTITY);
  const { name = '', pronouns = '' } = edits.values;
  const person = { name, pronouns };
  const story = narrate(character.story, pronouns ? person : orYou(person));
  return (
    <div className="-mx-4 space-y-3 border-y border-accent/40 bg-linear-to-b from-accent/15 to-accent/0 to-[24rem] p-4 sm:-mx-6 sm:p-6">
      <div className="animate-arrive font-display font-semibold">
        <p className="truncate text-3xl/tight text-accent sm:text-4xl/tight">
          {name.trim() || (character.dead ? 'Who were you?' : 'Who are you?')}
        </p>
        <p className="text-balance">{character.sheet.headline}</p>
      </div>
      <div role="group" aria-label="Tell the story with" className="flex gap-1.5">
        {PRONOUNS.map((each) => (
          <Button
            key={each}
            small
            className={PRESSED}
            aria-pressed={each === pronouns}
            onClick={() => edits.set({ pronouns: each === pronouns ? '' : each })}
          >
            {each}
          </Button>
        ))}
      </div>
      <article aria-label="Biography" className="space-y-3 leading-relaxed sm:text-lg">
        {story.map(({ sentences, asides }, index) => (
          <p
            key={index}
            className="animate-reveal"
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
