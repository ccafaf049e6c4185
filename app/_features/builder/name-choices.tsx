import { Shuffle } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { namer } from '@/lib/story/names';
import type { CharacterView } from '@/server/features/character/character-views';
import { IDENTITY, useTexts } from '../character/use-texts';
import { Button } from '../ui/button';

const NAMES_SHOWN = 3;

/** For a button that stays pressed. */
export const PRESSED = 'aria-pressed:border-accent aria-pressed:bg-accent/10 aria-pressed:text-ink';

/** Names that suit the character. A tap puts one in the form's field, and saves nothing. */
export function NameChoices({ character }: { character: CharacterView }): ReactNode {
  const edits = useTexts(character, IDENTITY);
  const [nextName] = useState(() => namer(Math.random));
  const draw = (): string[] => Array.from({ length: NAMES_SHOWN }, () => nextName(character.names));
  const [offered, setOffered] = useState(draw);
  return (
    <div className="flex gap-1.5 sm:gap-2">
      <div role="group" aria-label="Names to choose from" className="grid flex-1 grid-cols-3 gap-[inherit]">
        {offered.map((name, index) => (
          <Button
            key={index}
            small
            className={`h-11 overflow-hidden leading-none max-sm:px-1 max-sm:text-xs/none ${PRESSED}`}
            aria-pressed={name === edits.values.name}
            onClick={() => edits.set({ name })}
          >
            {name}
          </Button>
        ))}
      </div>
      <Button
        small
        look="quiet"
        aria-label="Shuffle the names"
        title="Shuffle the names"
        onClick={() => setOffered(draw())}
      >
        <Shuffle />
      </Button>
    </div>
  );
}
