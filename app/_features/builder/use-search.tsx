import { useState, type ReactNode } from 'react';
import type { Offer } from '@/lib/engine/prompts/common';
import { search } from '../ui/search';
import { SearchBox } from '../ui/search-box';
import { Empty } from '../ui/states';
import { LONG_LIST, type Arrangement } from './arrange';

export interface Search<Item> {
  /** None, for a short list. */
  box: ReactNode;
  /** For `Groups`. Nothing that a search finds is folded. */
  list: Arrangement & { offers: readonly Item[] };
}

export function useSearch<Item extends Offer>(
  offers: readonly Item[],
  arrangement: Arrangement,
  label = `Search ${offers.length} options`,
): Search<Item> {
  const [query, setQuery] = useState('');
  const long = offers.length > LONG_LIST;
  const found =
    long && query.trim()
      ? search(offers, query, ({ label, group, meaning, detail }) => [label, group, meaning, detail])
      : undefined;
  const box = long && (
    <>
      <SearchBox label={label} value={query} onChange={setQuery} found={found?.length} />
      {found?.length === 0 && <Empty>Nothing here matches that. Try a shorter word.</Empty>}
    </>
  );
  return { box, list: found ? { offers: found } : { offers, ...arrangement } };
}
