import { Refusal } from '@/lib/refusal';
import type { Db } from '../../db/transact';
import { summaryOf } from '../character/derived-rows';
import { readCharacter } from '../character/stored-character';
import { characterTexts } from './authored-texts';

/** A damaged ledger gives no headline, and must not keep an account from being deleted. */
async function headlineWithoutTexts(db: Db, id: string): Promise<string> {
  try {
    return summaryOf((await readCharacter(db, id)).character).headline;
  } catch (error) {
    if (error instanceof Refusal) return '';
    throw error;
  }
}

/** A stored headline can quote its player, as with a Calling of their own. Call it before their texts are erased. */
export async function eraseFromHeadlines(db: Db, ownerId: string): Promise<void> {
  const texts = await db.text.findMany({ where: characterTexts(ownerId) });
  const characters = await db.character.findMany({
    where: { ownerId },
    select: { id: true, headline: true },
  });
  for (const { id, headline } of characters) {
    const quotes = texts.some(
      ({ ledgerId, value }) => ledgerId === id && value && headline.includes(value.trim()),
    );
    if (quotes)
      await db.character.updateMany({
        where: { id },
        data: { headline: await headlineWithoutTexts(db, id) },
      });
  }
}
