import { listIn, numberIn, textIn } from '@/lib/engine/life';
import { rowById } from '@/lib/engine/pack';
import { inColumn, type Margins, type Sheet, type SheetItem } from '@/lib/engine/sheet';
import type { Values } from '@/lib/ledger/file';
import { counted, signed } from '@/lib/words';
import type { Tables } from '../pack/schema';
import { ATTRIBUTES } from '../pack/schema/parts';
import { isCareer, skillById } from '../rules/catalogue';
import { SAVES } from '../rules/derived';
import { classOf, heldFoci, perksOf } from '../rules/perks';
import { isOfficer, termsOf, titleIn, wasExpelled } from '../rules/service';
import { modifierOf, polityOf, scoreOf, skillLevel, type Subject } from '../rules/traits';
import { short } from '../rules/words';
import { attackItems, combatItems, conditionItems, numberItems } from './combat';
import { benefitsExplained, implantsExplained } from './explanations';
import { benefitItems, contactItems, gearItems, reputationItems, scarItems } from './holdings';
import { withSources } from './sources';

const SAVE_NAMES = Object.fromEntries(SAVES.map(({ id, name }) => [`save.${id}`, name]));

export function className(subject: Subject): string | undefined {
  const row = classOf(subject);
  return row?.partials ? `Adventurer (${row.name})` : row?.name;
}

function recordItems(subject: Subject): SheetItem[] {
  const { values, tables } = subject;
  const vehicle = textIn(values, 'vehicle');
  const penalty = 'class' in values ? 0 : numberIn(values, 'entry-penalty');
  const languages = numberIn(values, 'extra-languages');
  const items = [
    { id: 'polity', label: 'Polity', value: 'polity' in values ? polityOf(subject).name : undefined },
    { id: 'class', label: 'Class', value: className(subject) },
    { id: 'age', label: 'Age', value: numberIn(values, 'age') },
    { id: 'terms', label: 'Terms', value: numberIn(values, 'terms') },
    { id: 'entry-penalty', label: 'Entry penalty', value: penalty && signed(-penalty) },
    { id: 'vehicle', label: 'Body', value: vehicle && rowById(tables.vehicles, vehicle).name },
    { id: 'level', label: 'Level', value: numberIn(values, 'level'), note: `${numberIn(values, 'xp')} XP` },
    { id: 'extra-languages', label: 'Languages', value: languages && `Common, native and ${languages} more` },
  ];
  return items.filter(({ value }) => value);
}

function careerItems(subject: Subject): SheetItem[] {
  const terms = termsOf(subject);
  return [...new Set(terms)].map((calling) => {
    const notes = [
      counted(terms.filter((term) => term === calling).length, 'term'),
      (isOfficer(subject, calling) || subject.values.commission === calling.id) && 'commissioned',
      wasExpelled(subject, calling) && 'forced out',
    ];
    return {
      id: isCareer(calling) ? `rank.${calling.id}` : 'careers',
      label: calling.name,
      value: isCareer(calling) ? titleIn(subject, calling) : 'Student',
      note: notes.filter(Boolean).join(', '),
    };
  });
}

const attributeItems = (subject: Subject): SheetItem[] =>
  ATTRIBUTES.map((id) => {
    const item = { id: `attribute.${id}`, label: short(id) };
    return item.id in subject.values
      ? { ...item, value: scoreOf(subject, id), note: signed(modifierOf(subject, id)) }
      : item;
  });

function skillItems(subject: Subject): SheetItem[] {
  const extraDice = perksOf(subject, 'check-dice').sort(
    (a, b) => a.dice - b.dice || Number(!a.when) - Number(!b.when),
  );
  return subject.tables.skills.rows.flatMap(({ id, name }) => {
    const level = skillLevel(subject, id);
    if (level === undefined) return [];
    const best = extraDice.findLast(({ skill }) => skill === id);
    const note = best && [`${best.dice}d6 keep 2`, best.when].filter(Boolean).join(' ');
    return { id: `skill.${id}`, label: name, value: level, note };
  });
}

function abilityItems(subject: Subject): SheetItem[] {
  const row = classOf(subject);
  const foci = heldFoci(subject).map(({ key, focus, skill, level }) => ({
    id: `focus.${key}`,
    label: skill ? `${focus.name} (${skillById(subject.tables, skill).name})` : focus.name,
    value: level,
    note: focus.levels
      .slice(0, level)
      .map(({ text }) => text)
      .join(' '),
  }));
  return row ? [...foci, { id: 'level', label: row.name, note: row.text }] : foci;
}

const techniqueItems = ({ values, tables }: Subject): SheetItem[] =>
  listIn(values, 'techniques').map((id) => {
    const { name, text } = rowById(tables.techniques, id);
    return { id: 'techniques', label: name, note: text };
  });

export function headline(values: Values, tables: Tables): string {
  if (!('polity' in values)) return '';
  const subject = { values, tables };
  const home = polityOf(subject).name;
  const career = termsOf(subject).findLast(isCareer);
  if (!career) return `Born in ${home}`;
  const post = `${titleIn(subject, career)} in ${career.name}`;
  const role = className(subject);
  return role ? `${role} of ${home}, once ${post}` : `${post}, of ${home}`;
}

export function sheet(values: Values, tables: Tables, margins?: Margins): Sheet {
  const subject = { values, tables };
  const benefits = benefitItems(subject, margins?.play);
  const [contacts, reputation] = [contactItems(subject), reputationItems(subject)];
  const explained = [
    ...implantsExplained(subject),
    ...benefitsExplained(subject, [...benefits, ...contacts, ...reputation]),
  ];
  return {
    headline: headline(values, tables),
    design: { form: 'Service dossier', masthead: 'stripe', scores: 'tab', split: 0.48 },
    sections: withSources(subject, [
      { title: 'Record', layout: 'facts', items: recordItems(subject) },
      { title: 'Attributes', layout: 'scores', items: attributeItems(subject) },
      ...inColumn('left', [
        { title: 'Combat', layout: 'scores', items: combatItems(subject) },
        { title: 'Saves', layout: 'scores', items: numberItems(subject, SAVE_NAMES) },
        { title: 'Attacks', layout: 'facts', items: attackItems(subject) },
        { title: 'Skills', layout: 'levels', items: skillItems(subject), empty: 'None yet.' },
      ]),
      ...inColumn('right', [
        { title: 'Foci and class', layout: 'levels', items: abilityItems(subject) },
        { title: 'Techniques', layout: 'levels', items: techniqueItems(subject) },
        { title: 'Condition', layout: 'facts', items: conditionItems(subject) },
        { title: 'Gear', layout: 'tags', items: gearItems(subject) },
        { title: 'Injuries and implants', layout: 'tags', items: scarItems(subject) },
      ]),
      // The past follows the columns, so that what is needed in play stays on a printed sheet's first page.
      { title: 'Careers', layout: 'facts', items: careerItems(subject) },
      { title: 'Benefits', layout: 'facts', items: benefits },
      { title: 'Contacts', layout: 'tags', items: contacts, column: 'left' },
      { title: 'Reputation', layout: 'levels', items: reputation, column: 'right' },
      { title: 'Implants and benefits explained', layout: 'prose', glossary: true, items: explained },
    ]),
  };
}
