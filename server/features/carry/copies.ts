import type { Character } from '@/lib/engine/character/character';
import type { Prisma } from '../../db/generated/client';
import { entryJson } from '../../db/ledgers';

/** Selects a campaign's characters that began as this one did: itself, its original, and every copy of either. */
export const copiesOf = ({ entries }: Character, campaignId: string): Prisma.CharacterWhereInput => ({
  campaignId,
  ledger: { entries: { some: { seq: 0, json: { in: entries.slice(0, 1).map(entryJson) } } } },
});
