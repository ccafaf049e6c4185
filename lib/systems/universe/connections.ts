import { raising } from '@/lib/kit';
import { FAMILIAR, SKILL } from './traits';

/** Not a skill whose first level brings sub-skills or languages to choose, nor one that needs mental power. */
export const benefits = raising(SKILL, (_, { id }, subject) => {
  const { subskills, fields } = subject.tables;
  const bringsMore = id === 'linguistics' || subskills.rows.some(({ skill }) => skill === id);
  const psionic = fields.rows.some(({ minMentalPower, skills }) => minMentalPower && skills.includes(id));
  return FAMILIAR.has(subject, id) && !bringsMore && !psionic && 1;
});
