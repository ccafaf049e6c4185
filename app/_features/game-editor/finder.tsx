import { ChevronDown, ChevronUp } from 'lucide-react';
import { useDeferredValue, useMemo, useState, type ReactNode, type Ref } from 'react';
import { Button } from '../ui/button';
import { outlineOf, placesOf } from './outline';

interface FinderProps {
  text: string;
  field: Ref<HTMLInputElement>;
  /** Where the cursor or the selection begins. */
  cursor(): number;
  select(from: number, to: number): void;
  goTo(line: number): void;
  leave(): void;
}

/** Ways around a long file. The browser's own search sees only the lines that are on screen. */
export function Finder({ text, field, cursor, select, goTo, leave }: FinderProps): ReactNode {
  const [heading, setHeading] = useState('');
  const [words, setWords] = useState('');
  const [found, setFound] = useState<number>();
  const settled = useDeferredValue(text);
  const sections = useMemo(() => outlineOf(settled), [settled]);
  const places = useMemo(() => placesOf(words, settled), [words, settled]);
  const number = places.indexOf(found ?? -1) + 1;

  function find(sought: string, way: 'here' | 'next' | 'back'): void {
    const [all, at] = [placesOf(sought, text), cursor()];
    const place =
      way === 'back'
        ? (all.findLast((each) => each < at) ?? all.at(-1))
        : (all.find((each) => each > at || (each === at && way === 'here')) ?? all[0]);
    setFound(place);
    if (place !== undefined) select(place, place + sought.length);
  }

  return (
    <div role="search" className="flex items-center gap-1 border-b border-line p-1">
      <select
        aria-label="Go to"
        value={heading}
        className="control min-h-9 w-28 shrink-0 py-0 sm:w-40"
        onChange={({ target }) => {
          setHeading(target.value);
          goTo(Number(target.value));
        }}
        onBlur={() => setHeading('')}
      >
        <option value="" hidden>
          Go to…
        </option>
        {sections.flatMap(({ name, line, parts }) => [
          <option key={line} value={line}>
            {name}
          </option>,
          ...parts.map((part) => (
            <option key={part.line} value={part.line}>
              {`\u2003${part.name}`}
            </option>
          )),
        ])}
      </select>
      <input
        ref={field}
        aria-label="Find"
        placeholder="Find"
        enterKeyHint="search"
        autoCapitalize="none"
        maxLength={200}
        value={words}
        className="control min-h-9 min-w-0 flex-1 py-0"
        onChange={({ target }) => {
          setWords(target.value);
          find(target.value, 'here');
        }}
        onKeyDown={({ key, shiftKey }) => {
          if (key === 'Enter') find(words, shiftKey ? 'back' : 'next');
          if (key === 'Escape') leave();
        }}
      />
      <span aria-live="polite" className="shrink-0 text-xs text-dim">
        {words && (number ? `${number} of ${places.length}` : `${places.length} found`)}
      </span>
      {places.length > 0 && (
        <>
          <Button small look="quiet" className="px-2! max-sm:hidden" onClick={() => find(words, 'back')}>
            <ChevronUp /> <span className="sr-only">Find the one before</span>
          </Button>
          <Button small look="quiet" className="px-2!" onClick={() => find(words, 'next')}>
            <ChevronDown /> <span className="sr-only">Find the next</span>
          </Button>
        </>
      )}
    </div>
  );
}
