import type { Character } from '@/lib/engine/character/character';
import { verdictOf, type Verdict } from '@/lib/engine/character/verdicts';
import { isThrown, type Thrown } from '@/lib/ledger/entries';
import { join, sql, type Sql } from '../../db/direct';
import type { Prisma } from '../../db/generated/client';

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

/** The statements that bring the audit's index of rolls up to date with what a command did. */
export function indexRolls(campaignId: string, before: Character, after: Character): Sql[] {
  const id = after.opening.character;
  const changed = new Map<Verdict, number[]>();
  const judged = after.fates !== before.fates || after.status !== before.status;
  for (const roll of judged ? before.entries.filter(isThrown) : []) {
    const verdict = verdictOf(after, roll);
    if (verdict !== verdictOf(before, roll))
      changed.set(verdict, [...(changed.get(verdict) ?? []), roll.seq]);
  }
  const updates = [...changed].map(
    ([verdict, seqs]) =>
      sql`UPDATE "Roll" SET "verdict" = ${verdict} WHERE "ledgerId" = ${id} AND "seq" IN (${join(seqs)})`,
  );
  const added = after.entries
    .slice(before.entries.length)
    .filter(isThrown)
    .map((roll) => {
      const { seq, byId, step, kind, dice, faces, verdict } = rollRow(
        { campaignId, ledgerId: id },
        roll,
        verdictOf(after, roll),
      );
      // A seat link moves a character without a word in its ledger, so its player is looked up as the row is written.
      return sql`(${campaignId}, ${id}, ${id}, (SELECT "ownerId" FROM "Character" WHERE "id" = ${id}),
        ${seq}, ${byId}, ${step}, ${kind}, ${dice}, ${faces}, ${verdict})`;
    });
  if (added.length === 0) return updates;
  return [
    ...updates,
    sql`INSERT INTO "Roll" ("campaignId", "ledgerId", "characterId", "ownerId",
      "seq", "byId", "step", "kind", "dice", "faces", "verdict") VALUES ${join(added)}`,
  ];
}
