import type { Focus, Technique } from '../pack/schema';
import type { NovarionLife } from '../rules/traits';

const APEX_PREDATOR_2 =
  'Once a scene, a beast that you have just hit must save, or take your maximum hit points as extra damage.';

/**
 * The two rows of revision 1 that lack something which levels need. They are made up here, and not from the latest
 * pack, since what a stored level was offered must never change.
 */
export const inFull = {
  focus: ({ revision }: NovarionLife, focus: Focus): Focus =>
    revision === 1 && focus.id === 'apex-predator' && focus.levels.length === 1
      ? { ...focus, levels: [...focus.levels, { text: APEX_PREDATOR_2, perks: [], effects: [] }] }
      : focus,

  technique({ revision, tables }: NovarionLife, technique: Technique): Technique {
    if (revision > 1 || technique.id !== 'synthetic-adaptation') return technique;
    const needsSkill = ['program', 'fix'].filter((id) => tables.skills.rows.some((row) => row.id === id));
    return needsSkill.length > 0 ? { ...technique, needsSkill } : technique;
  },
};
