import type { Actor, Move, PlayRules } from '@/lib/engine/play/move';
import { ammunition } from '../condition/ammunition';
import { effort } from '../condition/effort';
import { gear } from '../condition/gear';
import { rest, strain } from '../condition/rest';
import { wounds } from '../condition/wounds';
import type { NovarionPack } from '../pack/schema';
import { attack } from './attack';
import { initiative } from './initiative';
import { reaction } from './reaction';
import { standingsOf } from './reputation';
import { save } from './save';
import { newMonth, shareReturns } from './share-returns';
import { skillCheck } from './skill-check';

function sheetMoves(actor: Actor<NovarionPack>): Move[] {
  const { party = [actor], tables } = actor;
  const standings = standingsOf(party, tables);
  return [
    skillCheck(actor, standings),
    save(actor),
    attack(actor),
    initiative(actor, party),
    reaction(standings),
    ...shareReturns(actor),
  ];
}

export const play: PlayRules<NovarionPack> = {
  sheetMoves,
  gmRolls: ({ party, tables }) => [reaction(standingsOf(party, tables))],
  partyMoves: (party) => [newMonth(party)],
  condition: [wounds, strain, effort, ammunition, rest, ...gear],
};
