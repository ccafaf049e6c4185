import type { System } from '@/lib/engine/system';
import type { House } from './house-rules';
import type { HardNovaPack } from './pack/schema';
import { figure } from './traits';

/** A GM may go past a species' limits, which bind only character creation. */
const HIGHEST_ABILITY = 10;

export const adjustments: System<HardNovaPack, House>['adjustments'] = {
  offered: (_, tables) => [
    ...tables.abilities.rows.map(({ id, name }) => ({
      id: `ability.${id}`,
      label: name,
      min: 0,
      max: HIGHEST_ABILITY,
    })),
    ...tables.skills.rows.map(({ id, name }) => ({
      id: `skill.${id}`,
      label: name,
      min: 0,
      max: figure(tables, 'highest-skill'),
    })),
  ],
  // An untrained skill is absent from the sheet.
  apply: (life, id, value) => life.set(id, value === 0 && id.startsWith('skill.') ? undefined : value),
};
