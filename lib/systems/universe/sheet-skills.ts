import type { SheetItem, SheetSection } from '@/lib/engine/sheet';
import { bestOf, figure, sum, type Subject } from '@/lib/kit';
import { counted } from '@/lib/words';
import { environGrid } from './environs';
import type { Tables } from './pack/schema';
import { ENVIRON, FAMILIAR, GRAVITY, HOME_GRAVITY, LANGUAGES, SKILL, SUBSKILL, URBAN } from './traits';

/** After a GM's adjustment, a level may be too low for the sub-skills or the languages that it brought. */
function excessOf(subject: Subject<Tables>, id: string, level = 0): string | undefined {
  if (id === 'linguistics') {
    const excess = LANGUAGES.of(subject).filter((language) => language.level > 0).length - level;
    return excess > 0 ? `${counted(excess, 'language')} too many` : undefined;
  }
  const placed = sum(SUBSKILL.held(subject).map(([{ skill }, points]) => (skill === id ? points : 0)));
  const column = subject.values.specialist === SKILL.valueId(id) ? 'specialistPoints' : 'points';
  const excess = placed - (subject.tables['subskill-points'].rows[level - 1]?.[column] ?? 0);
  return excess > 0 ? `${counted(excess, 'sub-skill point')} too many` : undefined;
}

/** 11.1: pilot serves for shuttle, and the armed ATV for the unarmed. The values hold only what was bought. */
function subskillItems(subject: Subject<Tables>): SheetItem[] {
  const { tables } = subject;
  const source = (trait: typeof SKILL | typeof SUBSKILL, id: string, prefix = '') => ({
    from: [trait.valueId(id)],
    note: `${prefix}${trait.row(tables, id).name}`,
    value: trait.of(subject, id),
  });
  return tables.subskills.rows.flatMap(({ id, name, skill, fromSkill, fromSubskill }) => {
    const sources = [
      { ...source(SKILL, skill), value: SUBSKILL.of(subject, id) },
      ...(fromSkill ? [source(SKILL, fromSkill, 'from ')] : []),
      ...(fromSubskill ? [source(SUBSKILL, fromSubskill, 'from ')] : []),
    ];
    const [best] = bestOf(sources, ({ value }) => value);
    return best?.value
      ? { id: SUBSKILL.valueId(id), label: name, ...best, max: figure(tables, 'highest-subskill') }
      : [];
  });
}

export function environSections(subject: Subject<Tables>): SheetSection[] {
  const { values, tables } = subject;
  // The habitat sets urban outright, but the others only through the trade that follows it.
  const from = ['habitat'];
  const gravities = GRAVITY.lines(subject, ({ id }) => ({
    from,
    label: HOME_GRAVITY.row(tables, id).name,
    note: values['home-gravity'] === id ? 'home' : undefined,
  }));
  if (gravities.length === 0) return [];
  const environs = ENVIRON.lines(subject, () => ({ from, note: 'home' }));
  const home = environs.filter(({ id }) => id === `environ.${values['home-environ']}`);
  return [
    { title: 'Gravity', layout: 'scores', items: gravities },
    {
      title: 'Environs',
      layout: 'scores',
      items: [...home, ...URBAN.lines(subject)],
      figure: environGrid(tables, values),
      from: environs.map(({ id }) => id),
    },
  ];
}

export function skillSections(subject: Subject<Tables>): SheetSection[] {
  const skills = SKILL.lines(subject, ({ id, group, max }, level) => ({
    note: group,
    flag: excessOf(subject, id, level),
    max,
  }));
  return [
    { title: 'Skills', layout: 'levels', items: skills, empty: 'None yet.' },
    { title: 'Vehicle sub-skills', layout: 'levels', items: subskillItems(subject) },
    { title: 'Familiar skills', layout: 'tags', items: FAMILIAR.lines(subject) },
    { title: 'Languages', layout: 'tags', items: LANGUAGES.lines(subject) },
  ];
}
