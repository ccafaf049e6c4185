import { useState, type ReactNode } from 'react';
import { termsOf, type Term } from '@/lib/engine/glossary';
import { search } from '../ui/search';
import { Dialog } from '../ui/dialog';
import { SearchBox } from '../ui/search-box';
import { Empty } from '../ui/states';
import type { Finder } from './page-terms';
import { TermList } from './term-list';

export interface Asked {
  terms: Term[];
  /** Whether one word was tapped, rather than the whole screen asked about. */
  tapped: boolean;
  opener: HTMLElement;
}

interface LookUpProps {
  asked: Asked;
  all: readonly Term[];
  find: Finder;
  close(): void;
}

/** The meaning of a word, with those that it uses in turn, or of every word on the screen. */
export function LookUp({ asked: { terms, tapped, opener }, all, find, close }: LookUpProps): ReactNode {
  const [query, setQuery] = useState('');
  const found = query.trim()
    ? search(all, query, ({ name, forms = [], kind, meaning }) => [[name, ...forms].join(' '), kind, meaning])
    : undefined;
  const used = termsOf(find(terms.map(({ meaning }) => meaning).join(' '))).filter(
    (term) => !terms.includes(term),
  );
  return (
    <Dialog
      title={tapped ? 'What it means' : 'Words on this screen'}
      description={tapped ? 'In Muster’s own words.' : 'You can also tap a word of the game where it stands.'}
      opener={opener}
      close={close}
    >
      {/* It takes the focus, which in the search box would bring up a phone's keyboard. */}
      <div tabIndex={0} role="group" aria-label="Meanings" className="space-y-4 outline-none">
        {tapped && <TermList terms={terms} />}
        {tapped && used.length > 0 && (
          <div className="rounded-md bg-well p-3 text-sm">
            <TermList terms={used} />
          </div>
        )}
        <SearchBox label="Look up any word" value={query} onChange={setQuery} found={found?.length} />
        {(found || !tapped) && <TermList terms={found ?? terms} />}
        {found?.length === 0 && <Empty>No word of this game matches that. Try a shorter one.</Empty>}
      </div>
    </Dialog>
  );
}
