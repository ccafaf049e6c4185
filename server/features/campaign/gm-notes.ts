import { Refusal } from '@/lib/refusal';
import { transact, type Queries } from '../../db/transact';
import type { Runtime } from '../../runtime';
import { notFound } from '../../access/seats';

/** A campaign, or one of its characters. */
export interface Subject {
  campaignId: string;
  characterId?: string;
}

async function findCharacter(
  db: Queries,
  campaignId: string,
  id: string,
): Promise<{ gmNotes: string; updatedAt: Date }> {
  const character = await db.character.findUnique({ where: { id, campaignId } });
  if (!character) throw notFound('character');
  return character;
}

export async function readGmNotes(
  db: Queries,
  { campaignId, characterId }: Subject,
): Promise<{ text: string }> {
  const { gmNotes } = await (characterId
    ? findCharacter(db, campaignId, characterId)
    : db.campaign.findUniqueOrThrow({ where: { id: campaignId } }));
  return { text: gmNotes };
}

/** `seen` is the text that is being replaced, so that one co-GM never overwrites another by accident. */
export async function writeGmNotes(
  runtime: Runtime,
  { campaignId, characterId }: Subject,
  text: string,
  seen: string,
): Promise<{ text: string }> {
  const gmNotes = { in: [seen, text] };
  async function write(tx: Queries): Promise<{ count: number }> {
    if (!characterId)
      return tx.campaign.updateMany({ where: { id: campaignId, gmNotes }, data: { gmNotes: text } });
    // Lists are ordered by the time of change, which would tell a player that a note had been made.
    const { updatedAt } = await findCharacter(tx, campaignId, characterId);
    return tx.character.updateMany({
      where: { id: characterId, gmNotes },
      data: { gmNotes: text, updatedAt },
    });
  }
  await transact(runtime.db, async (tx, announce) => {
    if ((await write(tx)).count === 0)
      throw new Refusal('These notes have changed since you read them. Read them, then save again.');
    announce({ scope: 'campaign', campaignId, gmsOnly: true });
  });
  return { text };
}
