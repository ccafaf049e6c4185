import { numberIn } from '@/lib/engine/life';
import { inColumn, type SheetContext, type Sheet, type SheetItem } from '@/lib/engine/sheet';
import { joined } from '@/lib/kit';
import type { Values } from '@/lib/ledger/file';
import { counted, signed, withArticle } from '@/lib/words';
import type { Tables } from '../pack/schema';
import { usualAttribute } from '../play/usual-attribute';
import { isCareer } from '../rules/catalogue';
import { gearOf } from '../rules/gear';
import { REPUTATION } from '../rules/holdings';
import { classOf, heldFoci, perksOf } from '../rules/perks';
import { AGE, CAREERS, CLASS, ENTRY_PENALTY, EXPELLED_FROM, POLITY, TERMS, VEHICLE } from '../rules/record';
import { isOfficer, titleIn } from '../rules/service';
import { ATTRIBUTE, modifierOf, polityOf, SKILL, type Subject } from '../rules/traits';
import { short } from '../rules/words';
import { attackItems, combatItems, conditionItems, saveItems } from './combat';
import { benefitsExplained, implantsExplained } from './explanations';
import { benefitItems, contactItems, gearItems, scarItems } from './holdings';
import { advancementItems, grownInWords, techniqueItems, xpInWords } from './levels';
import { withSources } from './sources';
import { walkOfLife } from '../story';

export function className(subject: Subject): string | undefined {
  const row = classOf(subject);
  return row?.partials ? `Adventurer (${row.name})` : row?.name;
}

function recordItems(subject: Subject): SheetItem[] {
  const { values } = subject;
  const languages = numberIn(values, 'extra-languages');
  const items = [
    ...POLITY.lines(subject),
    ...CLASS.lines(subject, () => ({ value: className(subject) })),
    ...AGE.lines(subject),
    ...TERMS.lines(subject),
    ...(CLASS.of(subject) ? [] : ENTRY_PENALTY.lines(subject)),
    ...VEHICLE.lines(subject),
    { id: 'level', label: 'Level', value: numberIn(values, 'level'), note: xpInWords(subject) },
    { id: 'extra-languages', label: 'Languages', value: languages && `Common, native and ${languages} more` },
  ];
  return items.filter(({ value }) => value);
}

function careerItems(subject: Subject): SheetItem[] {
  const terms = CAREERS.of(subject);
  return [...new Set(terms)].map((calling) => {
    const note = joined(
      counted(terms.filter((term) => term === calling).length, 'term'),
      (isOfficer(subject, calling) || subject.values.commission === calling.id) && 'commissioned',
      EXPELLED_FROM.has(subject, calling.id) && 'forced out',
    );
    return {
      id: isCareer(calling) ? `rank.${calling.id}` : 'careers',
      label: calling.name,
      value: isCareer(calling) ? titleIn(subject, calling) : 'Student',
      note,
    };
  });
}

const attributeItems = (subject: Subject): SheetItem[] =>
  ATTRIBUTE.lines(subject, ({ id }, score) => ({
    label: short(id),
    note: score === undefined ? undefined : signed(modifierOf(subject, id)),
  }));

function skillItems(subject: Subject): SheetItem[] {
  const extraDice = perksOf(subject, 'check-dice').sort(
    (a, b) => a.dice - b.dice || Number(!a.when) - Number(!b.when),
  );
  return SKILL.lines(subject, (row) => {
    const best = extraDice.findLast(({ skill }) => skill === row.id);
    return {
      note: best && [`${best.dice}d6 keep 2`, best.when].filter(Boolean).join(' '),
      roll: { move: 'skill-check', choices: { skill: row.id, attribute: usualAttribute(subject, row) } },
    };
  });
}

function abilityItems(subject: Subject): SheetItem[] {
  const row = classOf(subject);
  const foci = heldFoci(subject).map(({ key, focus, skill, level }) => ({
    id: `focus.${key}`,
    label: skill ? `${focus.name} (${SKILL.row(subject.tables, skill).name})` : focus.name,
    value: level,
    note: focus.levels
      .slice(0, level)
      .map(({ text }) => text)
      .concat(grownInWords(subject, { key, focus, level }) ?? [])
      .join(' '),
  }));
  return row ? [...foci, { id: 'level', label: row.name, note: row.text }] : foci;
}

export function headline(values: Values, tables: Tables): string {
  if (!('polity' in values)) return '';
  const subject = { values, tables };
  const home = polityOf(subject).name;
  const career = CAREERS.of(subject).findLast(isCareer);
  if (!career) return `Born in ${home}`;
  const work = walkOfLife(career.name);
  const post = `${titleIn(subject, career)} ${/^the /i.test(work) ? 'with' : 'in'} ${work}`;
  const role = className(subject);
  const level = numberIn(values, 'level');
  return role
    ? `${level > 1 ? `Level ${level} ` : ''}${role} of ${home}, once ${withArticle(post)}`
    : `${post}, of ${home}`;
}

export function sheet(values: Values, tables: Tables, sheetContext?: SheetContext): Sheet {
  const subject = gearOf({ values, tables, play: sheetContext?.play });
  const benefits = benefitItems(subject, sheetContext?.play);
  const [contacts, reputation] = [contactItems(subject), REPUTATION.lines(subject)];
  const explained = [
    ...implantsExplained(subject),
    ...benefitsExplained(subject, [...benefits, ...contacts, ...reputation]),
  ];
  return {
    headline: headline(values, tables),
    design: { form: 'Service dossier', masthead: 'stripe', scores: 'tab', split: 0.48 },
    atHand: ['Attacks', 'Saves', 'Skills'],
    sections: withSources(subject, [
      { title: 'Record', layout: 'facts', items: recordItems(subject) },
      { title: 'Attributes', layout: 'scores', items: attributeItems(subject) },
      ...inColumn('left', [
        { title: 'Combat', layout: 'scores', items: combatItems(subject) },
        { title: 'Saves', layout: 'scores', items: saveItems(subject) },
        { title: 'Attacks', layout: 'facts', items: attackItems(subject) },
        { title: 'Skills', layout: 'levels', items: skillItems(subject), empty: 'None yet.' },
      ]),
      ...inColumn('right', [
        { title: 'Foci and class', layout: 'levels', items: abilityItems(subject) },
        {
          title: 'Techniques',
          layout: 'levels',
          items: techniqueItems(subject),
        },
        { title: 'Advancement', layout: 'facts', items: advancementItems(subject) },
        { title: 'Condition', layout: 'facts', items: conditionItems(subject, sheetContext?.play) },
        { title: 'Gear', layout: 'tags', gear: true, items: gearItems(subject, sheetContext?.names) },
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
