import {
  EMPTY_SHEET_CONTEXT,
  inColumn,
  type Sheet,
  type SheetContext,
  type SheetItem,
} from '@/lib/engine/sheet';
import { figure, namesOf, thingLines, trackValue, type Subject } from '@/lib/kit';
import type { Values } from '@/lib/ledger/file';
import { GEAR } from './gear';
import { healthTrack } from './health';
import type { Tables } from './pack/schema';
import {
  ABILITY,
  BACKGROUND,
  CONTACTS,
  EVENT_CATEGORY,
  GIMMICKS,
  MECHANICAL,
  SCHOOLING,
  SECTORS,
  SEX,
  SKILL,
  SPECIES,
} from './traits';

function historyItems(subject: Subject<Tables>): SheetItem[] {
  const sectors = namesOf([...new Set(SECTORS.of(subject))]);
  return [
    ...[SPECIES, SEX, BACKGROUND, SCHOOLING].flatMap((trait) => trait.lines(subject)),
    ...(sectors ? [{ id: SECTORS.id, label: 'Employment', value: sectors }] : []),
    // An event's id is unique only within its category.
    ...EVENT_CATEGORY.lines(subject, ({ name, results }) => ({
      id: 'event',
      value: results.find(({ id }) => id === subject.values.event)?.name ?? name,
    })),
  ];
}

export function sheet(
  values: Values,
  tables: Tables,
  { play, names }: SheetContext = EMPTY_SHEET_CONTEXT,
): Sheet {
  const subject = { values, tables };
  const family = BACKGROUND.of(subject)?.name.toLowerCase();
  const skills = SKILL.lines(subject, ({ id, ability }, level = 0) => ({
    from: [ABILITY.valueId(ability)],
    max: figure(tables, 'highest-skill'),
    note: ABILITY.row(tables, ability).name,
    total: level + ABILITY.of(subject, ability),
    roll: { move: 'task', choices: { skill: id } },
  }));
  const gimmicks = GIMMICKS.lines(subject, ({ id, kind }) => {
    if (MECHANICAL.has(subject, id)) return { note: 'mechanical enhancement' };
    return { note: kind === 'detrimental' || kind === 'psionic' ? kind : undefined };
  });
  const health = tables.health.rows.map((row) => {
    const marked = trackValue(healthTrack(row), play);
    return { id: `health.${row.id}`, label: row.name, max: row.boxes, ...(marked > 0 && { value: marked }) };
  });
  return {
    headline: [SPECIES.of(subject)?.name, family && `${family} family`].filter(Boolean).join(', '),
    design: { form: 'Personnel file', masthead: 'band', scores: 'box', split: 0.58 },
    atHand: ['Skills'],
    sections: [
      { title: 'History', layout: 'facts', items: historyItems(subject) },
      { title: 'Abilities', layout: 'scores', items: ABILITY.lines(subject) },
      { title: 'Skills', layout: 'levels', items: skills, empty: 'None yet.', column: 'left' },
      ...inColumn('right', [
        { title: 'Gimmicks', layout: 'tags', items: gimmicks, empty: 'None.' },
        { title: 'Contacts', layout: 'tags', items: CONTACTS.lines(subject) },
        {
          title: 'Possessions',
          layout: 'tags',
          gear: true,
          items: thingLines(GEAR, subject, { play, names }),
        },
        { title: 'Health', layout: 'tracks', items: health },
      ]),
    ],
  };
}
