import type { Fact, Facts } from '@/lib/engine/figures';
import type { Steps } from '@/lib/engine/prompts';
import type { Option, PickPrompt } from '@/lib/engine/prompts/pick';
import { choose, factsOf, figure } from '@/lib/kit';
import { allOf, oneOf, signed, withArticle } from '@/lib/words';
import { CHAPTERS } from '../chapters';
import type { CharacterClass } from '../pack/schema';
import { allClasses, classById } from '../rules/catalogue';
import { classBarred, classGate, inherentFocusOf } from '../rules/gates';
import { SACRED_WEAPON } from '../rules/record';
import type { NovarionLife } from '../rules/traits';
import { short } from '../rules/words';
import { chooseDisciplines } from './psychic';
import { gainSkill } from './skills';

const gateOf = (life: NovarionLife, row: CharacterClass): string | undefined =>
  classGate(life, row, inherentFocusOf(life));

const whyClosed = (life: NovarionLife, row: CharacterClass): string | undefined =>
  classBarred(life.tables, row) ?? (life.house['class-gates'] ? gateOf(life, row) : undefined);

/** The classes as they would stand if no more terms were served. */
export function classOutlook(life: NovarionLife): Facts {
  const classes = allClasses(life.tables);
  const open = classes.filter((row) => !whyClosed(life, row)).map(({ name }) => name);
  const closed = classes.flatMap((row) => {
    const value = row.partials ? undefined : whyClosed(life, row);
    return value ? { label: row.name, value } : [];
  });
  return factsOf('Classes, if you set out now', { 'Open to you': open.join(', ') }, closed);
}

const classFacts = ({ tables }: NovarionLife, row: CharacterClass): Fact[] => [
  { label: 'Hit die', value: `d${figure(tables, 'hit-die')}${row.hitPoints ? signed(row.hitPoints) : ''}` },
  { label: 'Attack', value: signed(row.attackBonus) },
  { label: 'Foci', value: `${row.focusPicks.length}` },
  { label: 'Psychic', value: `${row.disciplines}` },
];

const classOption = (life: NovarionLife, row: CharacterClass): Option => ({
  id: row.id,
  label: row.name,
  detail: row.text,
  closed: whyClosed(life, row),
  // The automatic player favours a class that its career has opened.
  weight: row.needsCareer && !gateOf(life, row) ? 4 : row.disciplines ? 0.6 : 1,
});

function* chooseClassRow(life: NovarionLife): Steps<CharacterClass> {
  const { tables } = life;
  const optionsOf = (paired: boolean): Option[] =>
    allClasses(tables)
      .filter(({ partials }) => !!partials === paired)
      .map((row) => classOption(life, row));
  const pairings = optionsOf(true);
  const adventurer = {
    id: 'adventurer',
    label: 'Adventurer',
    detail: 'Part of two classes, with the best of neither.',
    closed: pairings.some(({ closed }) => !closed) ? undefined : 'No pairing of classes is open to you.',
  };
  const describe: PickPrompt['describe'] = ({ id }) =>
    id === adventurer.id ? {} : { facts: classFacts(life, classById(tables, id)) };
  const id = yield* choose({
    step: 'class',
    title: 'Class',
    help: `What you are as an adventurer.${life.house['class-gates'] ? ' Your Inherent Focus, your polity and your careers may open or close a class.' : ''}`,
    tables: [tables.classes, tables['sunblade-classes'], tables['sector-classes']],
    options: [...optionsOf(false), adventurer],
    describe,
  });
  life.set('class', id);
  if (id !== adventurer.id) return classById(tables, id);

  const pairing = yield* choose({
    step: 'class/pairing',
    title: 'Adventurer: which two?',
    help: 'Each half must be a class that is open to you.',
    tables: [tables.classes, tables['sunblade-classes']],
    options: pairings,
    describe,
  });
  life.set('pairing', pairing);
  return classById(tables, pairing);
}

const chooseSacredWeapon = (life: NovarionLife): Steps<unknown> =>
  SACRED_WEAPON.choose(life, {
    help: 'Your order teaches one form. Your class skill aims it, and adds to its damage.',
    detail: ({ damage, attributes, range }) =>
      `${damage}, with ${oneOf(attributes.map(short))}${range ? `; reaches ${range.long} m` : ''}`,
  });

/** Step 7. */
export function* chooseClass(life: NovarionLife): Steps<CharacterClass> {
  life.begin(CHAPTERS.class);
  const row = yield* chooseClassRow(life);
  const { cause } = life;
  if (gateOf(life, row)) life.credit('class', 'class-gates');
  const halves = row.name.split('/').map((half) => `part ${half}`);
  life.tell(`Set out as ${halves.length > 1 ? `an Adventurer, ${allOf(halves)}` : withArticle(row.name)}.`);
  for (const skill of row.skills)
    yield* gainSkill(life, [skill], { step: `class/skill/${skill}`, title: row.name });
  if (row.sacredSkill) yield* chooseSacredWeapon(life);
  life.cause = cause;
  yield* chooseDisciplines(life, row);
  return row;
}
