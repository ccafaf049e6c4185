import type { Texts } from '@/lib/ledger/file';
import { LIMITS } from '@/lib/limits';
import { Refusal } from '@/lib/refusal';
import { counted } from '@/lib/words';
import { transact, type Queries } from '../../db/transact';
import { forbidden } from '../../access/seats';
import type { CommandContext } from './command-context';
import { earlierNotesId, NOTES, UNKNOWN_AUTHOR } from './private-texts';
import { storeTexts, textsOf } from './texts';

/** Whatever is there already is kept, and the moved notes follow it. */
function moved({ ...texts }: Texts, from: string, to: string): Texts {
  const joined = [texts[to], texts[from]].filter(Boolean).join('\n\n');
  delete texts[from];
  return joined ? { ...texts, [to]: joined } : texts;
}

/** The old player's notes are set aside, and a player who has the character back gets theirs again. */
export const textsAfterHandOver = (texts: Texts, from: string, to: string): Texts =>
  moved(moved(texts, NOTES, earlierNotesId(from)), earlierNotesId(to), NOTES);

async function rearrange(tx: Queries, ledgerId: string, change: (notes: Texts) => Texts): Promise<void> {
  const where = { ledgerId, OR: [{ id: NOTES }, { id: { startsWith: earlierNotesId('') } }] };
  const notes = change(textsOf(await tx.text.findMany({ where })));
  await tx.text.deleteMany({ where });
  await storeTexts(tx, ledgerId, notes);
}

export const handNotesOver = (tx: Queries, id: string, from: string, to: string): Promise<void> =>
  rearrange(tx, id, (notes) => textsAfterHandOver(notes, from, to));

/** Makes the notes of a spare seat those of the seat that it is merged into. Call once its characters have moved. */
export async function mergeNotes(
  tx: Queries,
  campaignId: string,
  spare: string,
  seat: string,
): Promise<void> {
  const [spares, seats] = [earlierNotesId(spare), earlierNotesId(seat)];
  const characters = await tx.character.findMany({
    where: { campaignId, ledger: { texts: { some: { id: { in: [spares, seats] } } } } },
    select: { id: true, ownerId: true },
  });
  for (const { id, ownerId } of characters) {
    await rearrange(tx, id, (notes) => {
      const merged = moved(notes, spares, seats);
      return ownerId === seat ? moved(merged, seats, NOTES) : merged;
    });
  }
}

/**
 * A GM gives a character's player the notes that they wrote while building it, or those of no known author.
 * `to` is the player whom the GM saw, so that a hand-over cannot redirect them.
 */
export async function giveNotes(
  { runtime, seat, characterId: id }: CommandContext,
  authorId: string | null,
  to: string,
): Promise<void> {
  if (authorId !== null && authorId !== seat.id)
    throw forbidden('Only their author can give these notes away.');
  await transact(runtime.db, async (tx, announce) => {
    if ((await tx.character.count({ where: { id, ownerId: to } })) === 0)
      throw new Refusal('This character has just been handed to someone else.');
    await rearrange(tx, id, (notes) => {
      const given = moved(notes, earlierNotesId(authorId ?? UNKNOWN_AUTHOR), NOTES);
      if ((given[NOTES] ?? '').length <= LIMITS.text) return given;
      throw new Refusal(
        `With the player’s own notes, these would be longer than ${counted(LIMITS.text, 'character')}.`,
      );
    });
    announce({ scope: 'character', campaignId: seat.campaignId, characterId: id });
  });
}
