import type { PlayRules } from '@/lib/engine/play/move';
import { ammunition } from '../condition/ammunition';
import { effort } from '../condition/effort';
import { gear } from '../condition/gear';
import { rest, strain } from '../condition/rest';
import { wounds } from '../condition/wounds';
import type { NovarionPack } from '../pack/schema';
import { save } from './save';
import { newMonth, shareReturns } from './share-returns';
import { skillCheck } from './skill-check';

export const play: PlayRules<NovarionPack> = {
  sheetMoves: (actor) => [skillCheck(actor), save(actor), ...shareReturns(actor)],
  partyMoves: (party) => [newMonth(party)],
  condition: [wounds, strain, effort, ammunition, rest, ...gear],
};
