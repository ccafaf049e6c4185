import { listIn, numberIn } from '@/lib/engine/life';
import { rowById } from '@/lib/engine/pack';
import type { SheetItem, SheetSection } from '@/lib/engine/sheet';
import type { Values } from '@/lib/ledger/file';
import { counted } from '@/lib/words';
import { environGrid } from './environs';
import type { Tables } from './pack/schema';
import { figure, levelName, numeral } from './traits';

/** After a GM's adjustment, a level may be too low for the sub-skills or the languages that it brought. */
function excessOf(values: Values, tables: Tables, id: string): string | undefined {
  const level = numberIn(values, `skill.${id}`);
  if (id === 'linguistics') {
    const learned = listIn(values, 'languages').filter((each) => rowById(tables.languages, each).level > 0);
    return learned.length > level ? `${counted(learned.length - level, 'language')} too many` : undefined;
  }
  const placed = tables.subskills.rows
    .filter(({ skill }) => skill === id)
    .reduce((sum, row) => sum + numberIn(values, `subskill.${row.id}`), 0);
  const column = values.specialist === `skill.${id}` ? 'specialistPoints' : 'points';
  const excess = placed - (tables['subskill-points'].rows[level - 1]?.[column] ?? 0);
  return excess > 0 ? `${counted(excess, 'sub-skill point')} too many` : undefined;
}

const skillItems = (values: Values, tables: Tables): SheetItem[] =>
  tables.skills.rows
    .filter(({ id }) => numberIn(values, `skill.${id}`) > 0)
    .sort((a, b) => (a.name < b.name ? -1 : 1))
    .map(({ id, name, group, max }) => ({
      id: `skill.${id}`,
      label: name,
      value: numberIn(values, `skill.${id}`),
      note: group,
      flag: excessOf(values, tables, id),
      max,
    }));

/** 11.1: pilot serves for shuttle, and the armed ATV for the unarmed. The values hold only what was bought. */
const subskillItems = (values: Values, tables: Tables): SheetItem[] =>
  tables.subskills.rows.flatMap(({ id, name, skill, fromSkill, fromSubskill }) => {
    const own = `subskill.${id}`;
    const best = [
      fromSkill && `skill.${fromSkill}`,
      fromSubskill && `subskill.${fromSubskill}`,
    ].reduce<string>(
      (leader, other) => (other && numberIn(values, other) > numberIn(values, leader) ? other : leader),
      own,
    );
    const value = numberIn(values, best);
    if (value === 0) return [];
    const note = best === own ? levelName(tables, `skill.${skill}`) : `from ${levelName(tables, best)}`;
    const from = [best === own ? `skill.${skill}` : best];
    return { id: own, from, label: name, value, note, max: figure(tables, 'highest-subskill') };
  });

export function environSections(values: Values, tables: Tables): SheetSection[] {
  // The habitat sets urban outright, but the others only through the trade that follows it.
  const level = (id: string, label: string, note?: string): SheetItem[] =>
    id in values
      ? [
          {
            id,
            from: id === 'urban' ? undefined : ['habitat'],
            label,
            value: numeral(numberIn(values, id)),
            note,
          },
        ]
      : [];
  const gravities = tables.gravities.rows.flatMap(({ id, name }) =>
    level(`gravity.${id}`, name, values['home-gravity'] === id ? 'home' : undefined),
  );
  if (gravities.length === 0) return [];
  const home = `environ.${values['home-environ']}`;
  const items = [
    ...('home-environ' in values ? level(home, levelName(tables, home), 'home') : []),
    ...level('urban', 'Urban'),
  ];
  return [
    { title: 'Gravity', layout: 'scores', items: gravities },
    {
      title: 'Environs',
      layout: 'scores',
      items,
      figure: environGrid(tables, values),
      from: Object.keys(values).filter((id) => id.startsWith('environ.')),
    },
  ];
}

export function skillSections(values: Values, tables: Tables): SheetSection[] {
  const tags = (id: string, table: Tables['skills' | 'languages']): SheetItem[] =>
    listIn(values, id).map((each) => ({
      id,
      label: rowById<{ id: string; name: string }>(table, each).name,
    }));
  return [
    { title: 'Skills', layout: 'levels', items: skillItems(values, tables), empty: 'None yet.' },
    { title: 'Vehicle sub-skills', layout: 'levels', items: subskillItems(values, tables) },
    { title: 'Familiar skills', layout: 'tags', items: tags('familiar', tables.skills) },
    { title: 'Languages', layout: 'tags', items: tags('languages', tables.languages) },
  ];
}
