import { numberIn } from '@/lib/engine/life';
import type { Skill } from '@/lib/engine/system';
import type { Values } from '@/lib/ledger/file';
import type { Tables } from './pack/schema';

export const skills = (values: Values, tables: Tables): Skill[] =>
  tables.skills.rows.map(({ id, name }) => ({ id, name, held: numberIn(values, `skill.${id}`) > 0 }));
