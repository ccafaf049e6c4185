import type { Character } from '@/lib/engine/review/character';
import { verdictOf, type Verdict } from '@/lib/engine/review/verdicts';
import { isThrown, type Thrown } from '@/lib/ledger/entries';
import type { Prisma } from '../db/generated/client';
import type { Queries } from '../db/transact';

type Place = Pick<Prisma.RollCreateManyInput, 'campaignId' | 'ledgerId' | 'characterId' | 'ownerId'>;

export const rollRow = (
  place: Place,
  { seq, by, step, kind, dice, faces }: Thrown,
  verdict: Verdict,
): Prisma.RollCreateManyInput => ({
  ...place,
  seq,
  byId: by,
  step,
  kind,
  dice: JSON.stringify(dice),
  faces: JSON.stringify(faces),
  verdict,
});

/** Brings the audit's index of rolls up to date with what a command did. */
export async function indexRolls(
  tx: Queries,
  { campaignId, ownerId }: { campaignId: string; ownerId: string },
  before: Character,
  after: Character,
): Promise<void> {
  const ledgerId = after.opening.character;
  const changed = new Map<Verdict, number[]>();
  for (const roll of before.entries.filter(isThrown)) {
    const verdict = verdictOf(after, roll);
    if (verdict !== verdictOf(before, roll))
      changed.set(verdict, [...(changed.get(verdict) ?? []), roll.seq]);
  }
  for (const [verdict, seqs] of changed) {
    await tx.roll.updateMany({ where: { ledgerId, seq: { in: seqs } }, data: { verdict } });
  }
  const place = { campaignId, ledgerId, characterId: ledgerId, ownerId };
  const data = after.entries
    .slice(before.entries.length)
    .filter(isThrown)
    .map((roll) => rollRow(place, roll, verdictOf(after, roll)));
  if (data.length > 0) await tx.roll.createMany({ data });
}
