import type { Award, AwardKind } from '@/lib/engine/awards';
import { replayOf } from '@/lib/engine/character/character';
import { diedInService } from '@/lib/engine/character/death';
import { underWay } from '@/lib/engine/character/phase';
import type { Offer } from '@/lib/engine/prompts/common';
import { Refusal } from '@/lib/refusal';
import { notFound } from '../../access/seats';
import type { Db } from '../../db/transact';
import type { CommandContext } from '../character/command-context';
import { sendCommand, type Outcome } from '../character/commands';
import { readCharacter } from '../character/stored-character';

export interface AwardView extends Pick<AwardKind, 'id' | 'name' | 'help' | 'amount'> {
  houseRule: boolean;
  options?: Pick<Offer, 'id' | 'label' | 'detail' | 'closed'>[];
}

export interface Giving extends Award {
  award: string;
  reason: string;
  order: string;
}

/** What a GM can award to a character. */
export async function listAwards(db: Db, characterId: string): Promise<AwardView[]> {
  const { character } = await readCharacter(db, characterId);
  const { life } = replayOf(underWay(character));
  const kinds = character.standing.game.system.awards ?? [];
  return kinds
    .filter(
      ({ claimed, starting }) =>
        !claimed && (starting || character.status !== 'draft') && !diedInService(character),
    )
    .map(({ id, name, help, amount, rule, options }) => ({
      id,
      name,
      help,
      amount,
      houseRule: !rule,
      options: options?.(life).map(({ id, label, detail, closed }) => ({ id, label, detail, closed })),
    }));
}

export const giveAward = (context: CommandContext, giving: Giving): Promise<Outcome> => {
  const { award, amount, of, order, reason } = giving;
  return sendCommand(
    context,
    ({ standing }) => {
      const kind = standing.game.system.awards?.find(({ id }) => id === award);
      if (kind?.claimed)
        throw new Refusal(`${kind.name} is the player’s to take, with what they earn in play.`);
      return [{ kind: 'award', award, amount, of, order }];
    },
    { reason },
  );
};

export interface PartyAward {
  /** The characters that have it, whether from this call or an earlier one with the same `order`. */
  given: string[];
  refused: { characterId: string; why: string }[];
}

/** Each character's award is a command of its own, so one that is refused keeps no other from theirs. */
export async function giveToParty(
  { runtime, seat }: Omit<CommandContext, 'characterId'>,
  characterIds: readonly string[],
  giving: Giving,
): Promise<PartyAward> {
  const ids = [...new Set(characterIds)];
  const found = await runtime.db.character.count({ where: { campaignId: seat.campaignId, id: { in: ids } } });
  if (found < ids.length) throw notFound('character');
  const result: PartyAward = { given: [], refused: [] };
  for (const characterId of ids) {
    try {
      const { character, stale } = await giveAward({ runtime, seat, characterId }, giving);
      const has = character.ledger.some((entry) => entry.kind === 'award' && entry.order === giving.order);
      if (stale && !has) result.refused.push({ characterId, why: stale });
      else result.given.push(characterId);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      result.refused.push({ characterId, why: error.message });
    }
  }
  return result;
}
