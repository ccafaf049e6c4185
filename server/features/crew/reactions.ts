import { Refusal } from '@/lib/refusal';
import { momentsOf } from '@/lib/views/crew';
import type { ReactionUpdate } from '@/lib/views/reactions';
import { notFound, type Seat } from '../../access/seats';
import { ON_SHOW } from '../../access/table';
import { lockCharacter } from '../../db/crew';
import { transact, type Db } from '../../db/transact';
import { loadCharacter } from '../character/character-cache';

/** Sets the member's reaction to a moment, so sending it twice does no more than once. */
export function react(
  db: Db,
  { campaignId, id: memberId }: Seat,
  { characterId, seq, reaction: kind }: Omit<ReactionUpdate, 'memberId'>,
): Promise<ReactionUpdate> {
  const reaction = { characterId, seq, memberId, reaction: kind };
  return transact(
    db,
    async (tx, announce) => {
      const shown = await tx.character.findFirst({
        where: { id: characterId, campaignId, ...ON_SHOW },
        select: { ledger: { select: { id: true, length: true, head: true } } },
      });
      if (!shown) throw notFound('character');
      await lockCharacter(tx, characterId);
      if (!momentsOf(await loadCharacter(tx, shown.ledger)).some((moment) => moment.seq === seq))
        throw new Refusal('That moment is no longer part of the story.');
      const key = { characterId, seq, memberId };
      await tx.reaction.deleteMany({ where: key });
      if (kind) await tx.reaction.create({ data: { ...key, kind } });
      announce({ scope: 'crew', campaignId, about: characterId, reaction });
      return reaction;
    },
    { snapshot: true },
  );
}
