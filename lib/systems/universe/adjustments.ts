import { listIn, numberIn, type Life } from '@/lib/engine/life';
import type { Named } from '@/lib/kit';
import type { UniversePack } from './pack/schema';

/** 7.6: a skill that is not held is familiar if the life offered it. A level that only the GM gave does not count. */
function keepFamiliar(life: Life<UniversePack>, skill: string): void {
  const familiar = listIn(life.values, 'familiar');
  const wasOffered = life.changes.some(
    ({ id, to, step }) =>
      step &&
      (id === `skill.${skill}` || (id === 'familiar' && typeof to === 'object' && to.includes(skill))),
  );
  const due = wasOffered && numberIn(life.values, `skill.${skill}`) === 0;
  if (due === familiar.includes(skill)) return;
  life.set('familiar', due ? [...familiar, skill].sort() : familiar.filter((id) => id !== skill));
}

/** Removes the sub-skills or the languages that a skill brought. */
function forget(life: Life<UniversePack>, skill: string): void {
  const { subskills, languages } = life.tables;
  for (const row of subskills.rows) {
    if (row.skill === skill && `subskill.${row.id}` in life.values) life.set(`subskill.${row.id}`, undefined);
  }
  const native = languages.rows.filter(({ level }) => level === 0).map(({ id }) => id);
  if (skill === 'linguistics' && listIn(life.values, 'languages').length > native.length)
    life.set('languages', native);
}

export function adjustSkill(life: Life<UniversePack>, { id }: Named, level: number): void {
  life.set(`skill.${id}`, level || undefined);
  keepFamiliar(life, id);
  if (level === 0) forget(life, id);
}
