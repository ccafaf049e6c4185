import type { SheetItem, SheetSection } from '@/lib/engine/sheet';
import { bestOf, figure, sum, type Subject } from '@/lib/kit';
import { counted } from '@/lib/words';
import { environGrid } from './environs';
import type { Tables } from './pack/schema';
import type { Played } from './play/body';
import { costOf, pointsIn, skillsOf, whyNoRise } from './play/experience';
import { rollOf } from './play/tasks';
import {
  ENVIRON,
  EXPERIENCE_SPENT,
  FAMILIAR,
  GRAVITY,
  HOME_GRAVITY,
  LANGUAGES,
  PERCEPTION,
  PERCEPTION_SKILL,
  SKILL,
  SUBSKILL,
  URBAN,
} from './traits';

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
      ? {
          id: SUBSKILL.valueId(id),
          label: name,
          ...best,
          max: figure(tables, 'highest-subskill'),
          roll: rollOf(tables, skill, `with-${id}`),
        }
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

function experienceItems(who: Played): SheetItem[] {
  return skillsOf(who.tables)
    .filter((skill) => pointsIn(who, skill) > 0 && !whyNoRise(who, skill))
    .map((skill) => ({
      id: EXPERIENCE_SPENT.valueId(skill.id),
      label: skill.name,
      value: `${pointsIn(who, skill)} of ${costOf(who, skill)}`,
    }));
}

export function skillSections(subject: Played): SheetSection[] {
  const { tables } = subject;
  const skills = SKILL.lines(subject, ({ id, group, max }, level) => ({
    note: group,
    flag: excessOf(subject, id, level),
    max,
    roll: rollOf(tables, id),
  }));
  const perception = PERCEPTION.lines(subject, () => ({
    note: PERCEPTION_SKILL.group,
    max: PERCEPTION_SKILL.max,
    roll: rollOf(tables, PERCEPTION_SKILL.id, 'check'),
  }));
  const familiar = FAMILIAR.lines(subject, ({ id }) => ({ roll: rollOf(tables, id) }));
  return [
    { title: 'Skills', layout: 'levels', items: [...skills, ...perception], empty: 'None yet.' },
    { title: 'Vehicle sub-skills', layout: 'levels', items: subskillItems(subject) },
    { title: 'Familiar skills', layout: 'tags', items: familiar },
    { title: 'Experience Points', layout: 'facts', items: experienceItems(subject) },
    { title: 'Languages', layout: 'tags', items: LANGUAGES.lines(subject) },
  ];
}
