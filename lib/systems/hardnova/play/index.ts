import type { PlayRules } from '@/lib/engine/play/move';
import { gearPart } from '@/lib/kit';
import { GEAR } from '../gear';
import { health } from '../health';
import type { HardNovaPack } from '../pack/schema';
import { contest } from './contest';
import { task } from './task';

export const play: PlayRules<HardNovaPack> = {
  sheetMoves: (actor) => [task(actor), contest(actor)],
  condition: [health, gearPart(GEAR)],
};
