import type { ConditionRules } from '@/lib/engine/play/move';
import { burden, type Track } from '@/lib/kit';
import { counted } from '@/lib/words';
import type { HardNovaPack, Row } from './pack/schema';

export const healthTrack = ({ id, name, boxes }: Row<'health'>): Track =>
  burden({
    id: `health/${id}`,
    name,
    max: boxes,
    tooHigh: `The ${name} track has only ${counted(boxes, 'box', 'boxes')}.`,
  });

/** Fatigue and injury. What each level costs, and how it heals, is not known, so both are left to the table. */
export const health: ConditionRules<HardNovaPack> = {
  tracks: ({ tables }) => tables.health.rows.map(healthTrack),
};
