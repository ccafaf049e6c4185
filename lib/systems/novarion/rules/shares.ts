import type { SheetContext } from '@/lib/engine/sheet';
import type { Values } from '@/lib/ledger/file';
import { MEGACORP_SHARES, TRADER_SHARES } from './holdings';

/** A Far Trader Share as play has left it. */
export interface TraderShare {
  number: string;
  name: string;
  principal: number;
  lost: number;
  paid: number;
}

/** The ids of a share's running totals. */
export const paidBy = (number: string): string => `share-paid/${number}`;
export const lostBy = (number: string): string => `share-lost/${number}`;

export const traderShares = (values: Values, play: SheetContext['play'] = {}): TraderShare[] =>
  TRADER_SHARES.held({ values }).map(({ number, label, principal: first }) => {
    const lost = Math.min(first, play[lostBy(number)] ?? 0);
    const paid = play[paidBy(number)] ?? 0;
    return { number, name: label, principal: first - lost, lost, paid };
  });

export const soldTotal = (number: string): string => `share-sold/${number}`;

export const megacorpShares = (
  values: Values,
  play: SheetContext['play'] = {},
): { id: string; number: string; label: string; principal: number; sold: boolean }[] =>
  MEGACORP_SHARES.held({ values }).map((share) => ({
    ...share,
    sold: (play[soldTotal(share.number)] ?? 0) > 0,
  }));
