import type { Actor, PartyMemberRef, Move, PlayRules } from '@/lib/engine/play/move';
import { gearPart } from '@/lib/kit';
import type { MicronautsPack } from '../pack/schema';
import { roleOf, ROLES } from '../roles';
import { afterDowngrades, downgradeFate } from './downgrade';
import { extrasMoves, ranks } from './extras';
import { foesPool } from './foes';
import { lendEnigma, loansTo } from './loan';
import { escapeDeath, poolRoll, resourceRoll } from './pool-moves';

function sheetMoves(actor: Actor<MicronautsPack>, others: readonly PartyMemberRef[]): Move[] {
  const roller = { ...actor, ...afterDowngrades(actor, actor.play), loans: loansTo(actor, others) };
  const opened = new Set<string | undefined>(
    ROLES.flatMap((role) => roleOf(actor, role, actor.texts)?.moves),
  );
  const special = [escapeDeath(roller), lendEnigma(roller, others), downgradeFate(roller)];
  return [poolRoll(roller), resourceRoll(roller), ...special.filter(({ id }) => opened.has(id))];
}

export const play: PlayRules<MicronautsPack> = {
  sheetMoves,
  condition: [gearPart({})],
  gmRolls: ({ extras, tables }) => [foesPool(extras, tables)],
  extras: { ranks, moves: extrasMoves },
};
