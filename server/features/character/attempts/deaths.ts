import type { Announce } from '@/server/db/news';
import type { Queries } from '@/server/db/transact';
import { NOT_NPC } from '@/server/access/seats';

// A replacement for a dead character is no reroll, so a death starts its player's count of attempts afresh.

async function setUncounted(tx: Queries, announce: Announce, id: string, uncounted: number): Promise<void> {
  const { userId } = await tx.member.update({ where: { id }, data: { uncounted } });
  if (userId) announce({ scope: 'user', userId });
}

export async function countAfresh(tx: Queries, announce: Announce, id: string): Promise<void> {
  const { attempts } = await tx.member.findUniqueOrThrow({ where: { id } });
  await setUncounted(tx, announce, id, attempts);
}

/** For a death that is undone. If a replacement has been started, or another is dead, the new count stands. */
export async function countAsBefore(tx: Queries, announce: Announce, id: string): Promise<void> {
  if ((await tx.character.count({ where: { ownerId: id, status: 'retired', dead: true, ...NOT_NPC } })) > 0)
    return;
  const { _max } = await tx.character.aggregate({
    where: { openerId: id, ...NOT_NPC },
    _max: { uncounted: true },
  });
  await setUncounted(tx, announce, id, _max.uncounted ?? 0);
}
