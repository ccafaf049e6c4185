import type { PlayRules } from '@/lib/engine/play/move';
import { gearPart } from '@/lib/kit';
import { GEAR } from '../gear';
import type { UniversePack } from '../pack/schema';
import { experience } from './experience';
import { hitRolls, wounds } from './hits';
import { taskMove } from './tasks';

export const play: PlayRules<UniversePack> = {
  sheetMoves: (actor, others) => [taskMove(actor, others), ...hitRolls(actor)],
  condition: [wounds, experience, gearPart(GEAR)],
};
