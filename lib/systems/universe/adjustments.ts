import { listIn, numberIn } from '@/lib/engine/life';
import type { Adjustable, System } from '@/lib/engine/system';
import type { Values } from '@/lib/ledger/file';
import type { House } from './house-rules';
import type { Tables, UniversePack } from './pack/schema';
import { figure, levelName, type UniverseLife } from './traits';

const MOST_MILS = 1_000_000_000;
const MOST_YEARS = 100;

/** The whole chart, since agility's floor binds only the roll. */
function characteristics({ characteristics: { rows }, ratings }: Tables): Adjustable[] {
  const scale = ratings.rows.map(({ rating }) => rating);
  return rows.map(({ id, name, divisor = 1 }) => ({
    id: `characteristic.${id}`,
    label: name,
    min: Math.floor(Math.min(...scale) / divisor),
    max: Math.floor(Math.max(...scale) / divisor),
  }));
}

/** A skill's own maximum binds a GM. The years worked and the limiting characteristic do not. */
function levels(values: Values, tables: Tables): Adjustable[] {
  const level = (id: string, min: number, max: number): Adjustable => ({
    id,
    label: levelName(tables, id),
    min,
    max,
  });
  const farthest = figure(tables, 'gravity-step') * (tables.gravities.rows.length - 1);
  const lowestGravity = figure(tables, 'home-gravity') - farthest;
  return tables.skills.rows.flatMap(({ id, max }) => {
    if (id === 'urban') return level(id, 0, max);
    if (id === 'gravity')
      return tables.gravities.rows.map((row) => level(`gravity.${row.id}`, lowestGravity, max));
    if (id === 'environ')
      return tables.environs.rows.map((row) =>
        level(`environ.${row.id}`, figure(tables, 'lowest-environ'), max),
      );
    const subskills = tables.subskills.rows
      .filter(({ skill }) => skill === id && `skill.${id}` in values)
      .map((row) => level(`subskill.${row.id}`, 0, figure(tables, 'highest-subskill')));
    return [level(`skill.${id}`, 0, max), ...subskills];
  });
}

function offered(values: Values, tables: Tables): Adjustable[] {
  const youngest = figure(tables, 'starting-age');
  return [
    ...characteristics(tables),
    { id: 'age', label: 'Age', min: youngest, max: youngest + MOST_YEARS },
    { id: 'wealth', label: 'Wealth in Mils', min: 0, max: MOST_MILS },
    { id: 'pension', label: 'Pension in Mils', min: 0, max: MOST_MILS },
    ...levels(values, tables),
  ];
}

/** 7.6: a skill that is not held is familiar if the life offered it, as against a GM. */
function keepFamiliar(life: UniverseLife, skill: string): void {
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

/** With a skill go the sub-skills or the languages that it brought. */
function forget(life: UniverseLife, skill: string): void {
  const { subskills, languages } = life.tables;
  for (const row of subskills.rows) {
    if (row.skill === skill && `subskill.${row.id}` in life.values) life.set(`subskill.${row.id}`, undefined);
  }
  const native = languages.rows.filter(({ level }) => level === 0).map(({ id }) => id);
  if (skill === 'linguistics' && listIn(life.values, 'languages').length > native.length)
    life.set('languages', native);
}

function apply(life: UniverseLife, id: string, value: number): void {
  const [kind = '', skill = ''] = id.split('.');
  life.set(id, value === 0 && ['skill', 'subskill', 'pension'].includes(kind) ? undefined : value);
  if (kind !== 'skill') return;
  keepFamiliar(life, skill);
  if (value === 0) forget(life, skill);
}

export const adjustments: System<UniversePack, House>['adjustments'] = { offered, apply };
