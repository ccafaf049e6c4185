import { listIn, numberIn, textIn } from '@/lib/engine/life';
import { rowById, type Table } from '@/lib/engine/pack';
import { inColumn, type Sheet, type SheetItem } from '@/lib/engine/sheet';
import type { Values } from '@/lib/ledger/file';
import { passageInWords } from './benefits';
import { potentialIds, type PotentialId, type Tables } from './pack/schema';
import { environSections, skillSections } from './sheet-skills';
import { fieldNames, money, numeral, POTENTIAL_NAMES } from './traits';

function rowIn<Row extends { id: string }>(values: Values, id: string, table: Table<Row>): Row | undefined {
  const value = textIn(values, id);
  return value === undefined ? undefined : rowById(table, value);
}

const scoreIn = (values: Values, id: string): number | undefined =>
  id in values ? numberIn(values, id) : undefined;

const potentialsIn = (ids: readonly PotentialId[]): string[] => ids.map((id) => `potential.${id}`);

const known = (items: SheetItem[]): SheetItem[] => items.filter(({ value }) => value !== undefined);

function careerItems(values: Values, tables: Tables): SheetItem[] {
  const declared = scoreIn(values, 'declared-years');
  const profession = rowIn(values, 'profession', tables.professions);
  return known([
    {
      id: 'profession',
      label: 'Profession',
      value: profession?.name,
      note: values.navigator ? 'Psionic navigator' : undefined,
    },
    { id: 'rank', from: ['profession'], label: 'Rank', value: textIn(values, 'rank') },
    {
      id: 'age',
      from: profession?.military ? ['declared-years'] : undefined,
      label: 'Age',
      value: scoreIn(values, 'age'),
    },
    {
      id: 'years',
      from: ['declared-years'],
      label: 'Years worked',
      value: scoreIn(values, 'years'),
      note: declared === values.years ? undefined : `${declared} declared`,
    },
    { id: 'status', from: ['profession'], label: 'Status', value: textIn(values, 'status') },
  ]);
}

function originItems(values: Values, tables: Tables): SheetItem[] {
  const habitat = textIn(values, 'habitat');
  const environ = rowIn(values, 'home-environ', tables.environs);
  const gravity = rowIn(values, 'home-gravity', tables.gravities);
  const temperature = rowIn(values, 'temperature', tables.temperatures);
  const studied =
    'fields' in values ? fieldNames(tables, listIn(values, 'fields')).join(', ') || 'None' : undefined;
  return known([
    {
      id: 'habitat',
      from: potentialsIn(['physique', 'coordination']),
      label: 'Habitat',
      value: habitat && (environ?.name ?? 'Deep space'),
      note: environ && habitat,
    },
    { id: 'home-gravity', label: 'Home gravity', value: gravity?.name, note: gravity?.range },
    { id: 'temperature', label: 'Home climate', value: temperature?.name, note: temperature?.range },
    {
      id: 'standing',
      from: ['potential.social', 'habitat'],
      label: 'Social standing',
      value: rowIn(values, 'standing', tables.standings)?.name,
    },
    {
      id: 'study-points',
      from: potentialsIn(potentialIds.options),
      label: 'Study points',
      value: studied ? undefined : scoreIn(values, 'study-points'),
    },
    { id: 'fields', from: ['study-points'], label: 'Fields of study', value: studied },
  ]);
}

function meansItems(values: Values, tables: Tables): SheetItem[] {
  const [wealth, pension] = [scoreIn(values, 'wealth'), scoreIn(values, 'pension')];
  return known([
    {
      id: 'wealth',
      from: ['standing'],
      label: 'Wealth',
      value: wealth === undefined ? wealth : money(wealth),
      note: rowIn(values, 'profession', tables.professions)?.note,
    },
    { id: 'benefit-level', from: ['years'], label: 'Benefit level', value: textIn(values, 'benefit-level') },
    {
      id: 'pension',
      from: ['profession'],
      label: 'Pension',
      value: pension && `${money(pension)} a year`,
      note: 'First paid after a year of play',
    },
    {
      id: 'passage',
      from: ['profession'],
      label: 'Free passage',
      value: 'passage' in values ? passageInWords(values.passage) : undefined,
      note: 'On federal interstellar ships',
    },
  ]);
}

export function sheet(values: Values, tables: Tables): Sheet {
  const characteristics = tables.characteristics.rows.map(({ id, name, potentials }) => ({
    id: `characteristic.${id}`,
    from: [...potentialsIn(potentials), 'fields'],
    label: name,
    value: scoreIn(values, `characteristic.${id}`),
    note: id.toUpperCase(),
  }));
  const potentials = potentialIds.options.map((id) => {
    const value = scoreIn(values, `potential.${id}`);
    return {
      id: `potential.${id}`,
      label: POTENTIAL_NAMES[id],
      value: value === 0.5 ? numeral(value) : value,
    };
  });
  const possessions = listIn(values, 'possessions').map((label) => ({
    id: 'possessions',
    from: ['profession'],
    label,
  }));
  const profession = rowIn(values, 'profession', tables.professions);
  const who = [
    profession?.name ?? rowIn(values, 'standing', tables.standings)?.name,
    textIn(values, 'rank'),
    'age' in values && `age ${values.age}`,
  ];
  return {
    headline: [...new Set(who.filter(Boolean))].join(', '),
    design: { form: 'Federation record', masthead: 'frame', scores: 'cell', split: 0.5 },
    sections: [
      { title: 'Career', layout: 'facts', items: careerItems(values, tables) },
      { title: 'Characteristics', layout: 'scores', items: characteristics },
      ...inColumn('left', skillSections(values, tables)),
      ...inColumn('right', [
        ...environSections(values, tables),
        { title: 'Means', layout: 'facts', items: meansItems(values, tables) },
        { title: 'Possessions', layout: 'tags', items: possessions },
      ]),
      { title: 'Potentials', layout: 'scores', items: potentials },
      { title: 'Origins', layout: 'facts', items: originItems(values, tables) },
    ],
  };
}
