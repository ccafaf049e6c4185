import { listIn, numberIn, textIn } from '@/lib/engine/life';
import { rowById, type Table } from '@/lib/engine/pack';
import { inColumn, type Sheet, type SheetItem } from '@/lib/engine/sheet';
import type { Values } from '@/lib/ledger/file';
import type { Tables } from './pack/schema';
import { figure } from './traits';

type Names = Table<{ id: string; name: string }>;

function nameOf(values: Values, id: string, table: Names): string | undefined {
  const value = textIn(values, id);
  return value && rowById(table, value).name;
}

function historyItems(values: Values, tables: Tables): SheetItem[] {
  const sectors = [...new Set(listIn(values, 'sectors'))].map((id) => rowById(tables.employment, id).name);
  // An event's id is unique only within its category.
  const category = tables.events.rows.find(({ id }) => id === values['event-category']);
  const event = category?.results.find(({ id }) => id === values.event);
  const items = [
    { id: 'species', label: 'Species', value: nameOf(values, 'species', tables.species) },
    { id: 'sex', label: 'Sex', value: textIn(values, 'sex')?.replace(/^./, (first) => first.toUpperCase()) },
    { id: 'background', label: 'Family', value: nameOf(values, 'background', tables['early-education']) },
    {
      id: 'higher-education',
      label: 'Schooling',
      value: nameOf(values, 'higher-education', tables['higher-education']),
    },
    { id: 'sectors', label: 'Employment', value: sectors.join(', ') },
    { id: 'event', label: 'Life event', value: (event ?? category)?.name },
  ];
  return items.filter(({ value }) => value);
}

/** A skill's total is its level plus its ability. */
function skillItems(values: Values, tables: Tables): SheetItem[] {
  return tables.skills.rows
    .map((skill) => ({ ...skill, level: numberIn(values, `skill.${skill.id}`) }))
    .filter(({ level }) => level > 0)
    .sort((a, b) => (a.name < b.name ? -1 : 1))
    .map(({ id, name, ability, level }) => ({
      id: `skill.${id}`,
      from: [`ability.${ability}`],
      label: name,
      value: level,
      max: figure(tables, 'highest-skill'),
      note: rowById(tables.abilities, ability).name,
      total: level + numberIn(values, `ability.${ability}`),
    }));
}

function gimmickItems(values: Values, tables: Tables): SheetItem[] {
  return listIn(values, 'gimmicks').map((id) => {
    const { name, kind } = rowById(tables.gimmicks, id);
    if (listIn(values, 'mechanical-gimmicks').includes(id)) {
      return { id: 'gimmicks', label: name, note: 'mechanical enhancement' };
    }
    return {
      id: 'gimmicks',
      label: name,
      note: kind === 'detrimental' || kind === 'psionic' ? kind : undefined,
    };
  });
}

export function sheet(values: Values, tables: Tables): Sheet {
  const background = nameOf(values, 'background', tables['early-education']);
  const assets = (id: string): SheetItem[] =>
    listIn(values, id).map((asset) => ({ id, label: rowById(tables.assets, asset).name }));
  const abilities = tables.abilities.rows.map(({ id, name }) => ({
    id: `ability.${id}`,
    label: name,
    value: `ability.${id}` in values ? numberIn(values, `ability.${id}`) : undefined,
  }));
  const health = tables.health.rows.map(({ id, name, boxes }) => ({
    id: `health.${id}`,
    label: name,
    max: boxes,
  }));
  return {
    headline: [nameOf(values, 'species', tables.species), background && `${background.toLowerCase()} family`]
      .filter(Boolean)
      .join(', '),
    design: { form: 'Personnel file', masthead: 'band', scores: 'box', split: 0.58 },
    sections: [
      { title: 'History', layout: 'facts', items: historyItems(values, tables) },
      { title: 'Abilities', layout: 'scores', items: abilities },
      {
        title: 'Skills',
        layout: 'levels',
        items: skillItems(values, tables),
        empty: 'None yet.',
        column: 'left',
      },
      ...inColumn('right', [
        { title: 'Gimmicks', layout: 'tags', items: gimmickItems(values, tables), empty: 'None.' },
        { title: 'Contacts', layout: 'tags', items: assets('contacts') },
        { title: 'Possessions', layout: 'tags', items: assets('possessions') },
        { title: 'Health', layout: 'tracks', items: health },
      ]),
    ],
  };
}
