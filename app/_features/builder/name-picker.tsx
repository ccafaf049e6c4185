import { Shuffle } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { NameStyle } from '@/lib/engine/system';
import { namer } from '@/lib/story/names';
import type { Edits } from '../client/use-edits';
import { Button } from '../ui/button';
import { TextField } from '../ui/field';

const NAMES_SHOWN = 4;

const PRONOUNS = ['she/her', 'he/him', 'they/them'];

const CHOICE = 'aria-pressed:border-accent aria-pressed:bg-accent/10 aria-pressed:text-ink';

/** A name to type, or to take at one tap. It edits the form's texts, and saves nothing itself. */
export function NamePicker({ style, edits }: { style?: NameStyle; edits: Edits }): ReactNode {
  const [nextName] = useState(() => namer(Math.random));
  const draw = (): string[] => Array.from({ length: NAMES_SHOWN }, () => nextName(style));
  const [offered, setOffered] = useState(draw);
  const { name, pronouns } = edits.values;
  return (
    <div className="space-y-2">
      <TextField
        label="Character name"
        placeholder="Type one, or take one below"
        className="control font-display text-2xl font-semibold placeholder:font-sans placeholder:text-base placeholder:font-normal"
        autoComplete="off"
        required
        value={name}
        onChange={({ target }) => edits.set({ name: target.value })}
      />
      <div role="group" aria-label="Names to choose from" className="grid grid-cols-2 gap-2">
        {offered.map((each, index) => (
          <Button
            key={index}
            small
            className={`h-11 leading-tight ${CHOICE}`}
            aria-pressed={each === name}
            onClick={() => edits.set({ name: each })}
          >
            {each}
          </Button>
        ))}
      </div>
      <div className="flex flex-wrap justify-between *:*:px-2">
        <div role="group" aria-label="Tell the story with" className="flex">
          {PRONOUNS.map((each) => (
            <Button
              key={each}
              small
              look="quiet"
              className={CHOICE}
              aria-pressed={each === pronouns}
              onClick={() => edits.set({ pronouns: each })}
            >
              {each}
            </Button>
          ))}
        </div>
        <div>
          <Button small look="quiet" aria-label="Shuffle the names" onClick={() => setOffered(draw())}>
            <Shuffle /> Shuffle
          </Button>
        </div>
      </div>
    </div>
  );
}
