import { Search } from 'lucide-react';
import type { ReactNode } from 'react';

interface SearchBoxProps {
  label: string;
  value: string;
  onChange(value: string): void;
  /** How many things the search has found, for a screen reader. */
  found?: number;
}

export function SearchBox({ label, value, onChange, found }: SearchBoxProps): ReactNode {
  return (
    <div className="relative">
      <Search className="pointer-events-none absolute top-3.5 left-3 size-4 text-dim" />
      <input
        type="search"
        aria-label={label}
        placeholder={label}
        className="control pl-9"
        value={value}
        onChange={({ target }) => onChange(target.value)}
        // Enter would otherwise submit any form that the box is in.
        onKeyDown={(event) => event.key === 'Enter' && event.preventDefault()}
      />
      <span aria-live="polite" className="sr-only">
        {found !== undefined && `${found} found`}
      </span>
    </div>
  );
}
