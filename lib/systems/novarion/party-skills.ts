import type { Skill } from '@/lib/engine/system';
import type { Values } from '@/lib/ledger/file';
import type { Tables } from './pack/schema';
import { skillLevel } from './rules/traits';

/** Level 0 is trained. */
export const skills = (values: Values, tables: Tables): Skill[] =>
  tables.skills.rows.map(({ id, name }) => ({
    id,
    name,
    held: skillLevel({ values, tables }, id) !== undefined,
  }));
