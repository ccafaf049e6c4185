import type { Bars, Fact, Facts, Figure, Grid, GridCell } from '@/lib/engine/figures';
import { rowById } from '@/lib/engine/pack';
import { checkInWords, factRows, factsOf, figure, namesOf, oddsBar, sum, type Chance } from '@/lib/kit';
import { allOf } from '@/lib/words';
import type { Attribute, Calling, Career, CareerCheck, School, Tables } from '../pack/schema';
import { ATTRIBUTE_NAMES, ATTRIBUTES } from '../pack/schema/parts';
import { callingById, classById, isCareer } from '../rules/catalogue';
import { chanceOfExit, chanceOfMishap, chanceToPass, checkOf } from '../rules/checks';
import { benefitMeanings } from '../rules/meanings';
import { CAREERS } from '../rules/record';
import { canBePromoted, commissionOpen, scheduleOf } from '../rules/service';
import { polityOf, type Subject } from '../rules/traits';
import { skillsInWords } from '../rules/words';
import { outcomeInWords } from './outcomes';
import { shiftInWords } from './scores';

const CHECKS = ['Entry', 'Commission', 'Promotion', 'Mishap'] as const;

/** Term step 8: what each attribute loses in that term. */
export function agingIn(tables: Tables, term: number): [Attribute, number][] {
  const due = tables.aging.rows.filter(({ afterTerm }) => term > afterTerm);
  return ATTRIBUTES.map((id): [Attribute, number] => [
    id,
    sum(due.map(({ attributes, loss }) => (attributes.includes(id) ? loss : 0))),
  ]).filter(([, loss]) => loss > 0);
}

/** In the order of `CHECKS`. Nothing for a roll that this character would not make. */
function chancesIn(subject: Subject, calling: Calling, penalty: number): (Chance | undefined)[] {
  const career = isCareer(calling) ? calling : undefined;
  const commission = career && commissionOpen(subject, career);
  return [
    calling.entry && chanceToPass(subject, calling.entry, penalty),
    commission && chanceToPass(subject, commission.check),
    career && chanceToPass(subject, career.promotion),
    chanceOfMishap(subject, calling),
  ];
}

export function oddsFacts(subject: Subject, calling: Calling, penalty: number): Fact[] {
  const chances = chancesIn(subject, calling, penalty);
  return CHECKS.map((label, index) => ({ label, value: chances[index]?.percent ?? (index ? '–' : 'Open') }));
}

export function oddsGrid(subject: Subject, callings: readonly Calling[], penalty: number): Grid {
  const cell = (chance: Chance | undefined): GridCell => ({
    text: chance?.percent ?? '–',
    shade: chance?.share,
  });
  return {
    kind: 'grid',
    title: 'Your odds elsewhere',
    columns: ['Entry', 'Comm.', 'Promo.', 'Mishap'],
    rows: callings.map((row) => ({ label: row.name, cells: chancesIn(subject, row, penalty).map(cell) })),
  };
}

const checkBar = (subject: Subject, label: string, check: CareerCheck, penalty = 0): Bars['rows'][number] =>
  oddsBar(label, chanceToPass(subject, check, penalty).odds, checkInWords(checkOf(subject, check)));

function riskBars(subject: Subject, calling: Calling): Bars['rows'] {
  const avoided = `Avoided by ${checkInWords(checkOf(subject, calling.mishap))}`;
  return [
    oddsBar('Mishap', chanceOfMishap(subject, calling).odds, avoided),
    oddsBar('Forced out', chanceOfExit(subject, calling).odds, 'A Mishap that ends it for good'),
  ];
}

function advancementBars(subject: Subject, career: Career, promotable: boolean): Bars['rows'] {
  const commission = commissionOpen(subject, career);
  return [
    ...(commission ? [checkBar(subject, commission.name, commission.check)] : []),
    ...(promotable ? [checkBar(subject, 'Promotion', career.promotion)] : []),
  ];
}

const AS_YOU_STAND = 'At your present scores and skills.';

export const stayingOdds = (subject: Subject, career: Career): Bars => ({
  kind: 'bars',
  title: `Another term in ${career.name}`,
  note: `${AS_YOU_STAND} A Commission or a Promotion earns a Growth roll.`,
  rows: [...advancementBars(subject, career, canBePromoted(subject, career)), ...riskBars(subject, career)],
});

/** What the coming term gives and takes in any career. */
export function comingTerm(subject: Subject): Facts {
  const { tables } = subject;
  const term = CAREERS.of(subject).length + 1;
  const { learning, freeSkill } = scheduleOf(subject);
  const skills = [learning.includes(term) && 'a Learning roll', freeSkill.includes(term) && 'the Free Skill'];
  const later = Math.min(...[...learning, ...freeSkill].filter((n) => n > term));
  const aging = agingIn(tables, term).map(([id, loss]) => ({
    label: `Aging: ${ATTRIBUTE_NAMES[id]}`,
    value: shiftInWords(subject, id, -loss),
  }));
  const ages = Math.min(...tables.aging.rows.map(({ afterTerm }) => afterTerm + 1));
  const facts = {
    'Sure to come': ['Retirement benefits', ...skills.filter(Boolean)].join(', '),
    'Next skill after that': Number.isFinite(later) && `Term ${later}`,
    Years: `1 to ${figure(tables, 'years-die')}`,
    Aging: aging.length === 0 && (ages > term ? `None until term ${ages}` : 'None'),
  };
  return factsOf(`What term ${term} brings`, facts, aging);
}

const careerFacts = (tables: Tables, { freeSkill, learning, benefits }: Career): Fact[] =>
  factRows({
    'Free Skill': skillsInWords(tables, freeSkill),
    Learning: [...new Set(learning.map(({ skills }) => skillsInWords(tables, skills)))].join(', '),
    'Benefits, low to high': benefits.rows.map((row) => outcomeInWords(tables, row)).join('; '),
  });

/** Ruling 2. */
function schoolFacts(tables: Tables, { growth, commissions }: School): Fact[] {
  const termsIn = (id: 'standard' | 'schooled', kind: 'learning' | 'freeSkill'): string =>
    allOf(rowById(tables.schedules, id)[kind].map(String)) || 'none';
  const moved = (kind: 'learning' | 'freeSkill'): string =>
    `${termsIn('schooled', kind)}, where others have ${termsIn('standard', kind)}`;
  return factRows({
    Growth: [...new Set(growth.map((row) => outcomeInWords(tables, row)))].join('; '),
    'On finishing': commissions && 'A Commission',
    Afterwards: 'You must serve a term in a career',
    'Terms with a Learning roll': moved('learning'),
    'Term of the Free Skill': moved('freeSkill'),
  });
}

/** Term step 9: the other careers of the polity that may follow it. None, where any may. */
function successors(subject: Subject, { id, next }: Calling): Calling[] {
  const { careers, fallback } = polityOf(subject);
  return careers
    .filter((other) => next && other !== id && (other === fallback || next.includes(other)))
    .map((other) => callingById(subject.tables, other))
    .filter(({ off }) => !off);
}

/** The kinds of benefit, and the implants, that its Growth table and its benefits can give. */
function meaningFacts(tables: Tables, calling: Calling): Fact[] {
  const rows = [...calling.growth, ...(isCareer(calling) ? calling.benefits.rows : [])];
  const effects = rows.flatMap((row) => row.effects);
  const benefits = benefitMeanings(tables).filter(({ type }) => effects.some((each) => each.type === type));
  const implants = tables.cyberware.rows.filter(({ id }) =>
    effects.some((each) => each.type === 'cyberware' && each.implant === id),
  );
  return [...benefits, ...implants].flatMap(({ name, text }) => (text ? { label: name, value: text } : []));
}

/** All that a player might weigh before trying for it. */
export function prospectus(subject: Subject, calling: Calling, penalty: number): Figure[] {
  const { tables } = subject;
  const { entry, opensClasses } = calling;
  const facts = [
    ...(isCareer(calling) ? careerFacts(tables, calling) : schoolFacts(tables, calling)),
    ...factRows({
      'Opens the class': namesOf(opensClasses.map((id) => classById(tables, id))),
      'Leads only to': namesOf(successors(subject, calling)),
    }),
  ];
  const rows = [
    ...(entry ? [checkBar(subject, 'Entry', entry, penalty)] : []),
    ...(isCareer(calling) ? advancementBars(subject, calling, true) : []),
    ...riskBars(subject, calling),
  ];
  const meanings = meaningFacts(tables, calling);
  return [
    { kind: 'bars', title: `Your odds in ${calling.name}`, note: AS_YOU_STAND, rows },
    factsOf('What it offers', {}, facts),
    ...(meanings.length > 0 ? [factsOf('What its benefits mean', {}, meanings)] : []),
  ];
}
