import { usePathname, useSearchParams } from 'next/navigation';
import type { RollFilter } from '@/server/features/audit/rolls';
import { queryOf } from './paths';

const KEYS = ['player', 'character', 'step', 'verdict'] as const;

export type SetFilter = (filter: Partial<Record<keyof RollFilter, string>>) => void;

/** The filter is kept in the URL, so that it can be shared and Back works. The server validates it. */
export function useFilter(): [RollFilter, SetFilter] {
  const path = usePathname();
  const params = useSearchParams();
  const filter = Object.fromEntries(KEYS.map((key) => [key, params.get(key) || undefined]));
  return [filter, (next) => history.pushState(null, '', path + queryOf(next))];
}
