import { listIn } from '@/lib/engine/life';
import {
  EMPTY_SHEET_CONTEXT,
  inColumn,
  type Sheet,
  type SheetContext,
  type SheetItem,
} from '@/lib/engine/sheet';
import { CASH_TOTAL, cashOf, thingLines, type Subject } from '@/lib/kit';
import type { Values } from '@/lib/ledger/file';
import { passageInWords } from './benefits';
import { GEAR } from './gear';
import { potentialIds, type PotentialId, type Tables } from './pack/schema';
import { full } from './play/body';
import { environSections, skillSections } from './sheet-skills';
import {
  AGE,
  BENEFIT_LEVEL,
  CHARACTERISTIC,
  CLIMATE,
  HABITAT,
  HOME_ENVIRON,
  HOME_GRAVITY,
  PENSION,
  POTENTIAL,
  PROFESSION,
  RANK,
  STANDING,
  STATUS,
  STUDY_POINTS,
  WEALTH,
  YEARS,
} from './traits';
import { fieldNames, money } from './words';

const potentialsIn = (ids: readonly PotentialId[]): string[] => ids.map((id) => POTENTIAL.valueId(id));

/** What a line is worked out from. */
const from =
  (...ids: string[]) =>
  (): Partial<SheetItem> => ({ from: ids });

function careerItems(subject: Subject<Tables>): SheetItem[] {
  const { navigator, 'declared-years': declared } = subject.values;
  return [
    ...PROFESSION.lines(subject, () => ({ note: navigator ? 'Psionic navigator' : undefined })),
    ...RANK.lines(subject, from('profession')),
    ...AGE.lines(subject, PROFESSION.of(subject)?.military ? from('declared-years') : undefined),
    ...YEARS.lines(subject, (_, years) => ({
      from: ['declared-years'],
      note: declared === years ? undefined : `${declared} declared`,
    })),
    ...STATUS.lines(subject, from('profession')),
  ];
}

function originItems(subject: Subject<Tables>): SheetItem[] {
  const { values, tables } = subject;
  const environ = HOME_ENVIRON.of(subject);
  const studied = fieldNames(tables, listIn(values, 'fields')).join(', ') || 'None';
  return [
    ...HABITAT.lines(subject, ({ id }) => ({
      from: potentialsIn(['physique', 'coordination']),
      value: environ?.name ?? 'Deep space',
      note: environ && id,
    })),
    ...HOME_GRAVITY.lines(subject, ({ range }) => ({ note: range })),
    ...CLIMATE.lines(subject, ({ range }) => ({ note: range })),
    ...STANDING.lines(subject, from('potential.social', 'habitat')),
    ...('fields' in values
      ? [{ id: 'fields', from: ['study-points'], label: 'Fields of study', value: studied }]
      : STUDY_POINTS.lines(subject, from(...potentialsIn(potentialIds.options)))),
  ];
}

function meansItems(subject: Subject<Tables>, play: SheetContext['play']): SheetItem[] {
  const { passage } = subject.values;
  const note = 'On federal interstellar ships';
  return [
    ...WEALTH.lines(subject, () => ({
      from: ['standing'],
      vital: CASH_TOTAL,
      value: money(cashOf(GEAR, { ...subject, play })),
      note: PROFESSION.of(subject)?.note,
    })),
    ...BENEFIT_LEVEL.lines(subject, from('years')),
    ...PENSION.lines(subject, () => ({ from: ['profession'], note: 'First paid after a year of play' })),
    ...(passage
      ? [{ id: 'passage', from: ['profession'], label: 'Free passage', value: passageInWords(passage), note }]
      : []),
  ];
}

export function sheet(values: Values, tables: Tables, context = EMPTY_SHEET_CONTEXT): Sheet {
  const subject = { values, tables, play: context.play };
  const characteristics = CHARACTERISTIC.lines(subject, ({ id, potentials }, value) => ({
    from: [...potentialsIn(potentials), 'fields'],
    note: id.toUpperCase(),
    ...(value &&
      full(subject, id) < value && { value: full(subject, id), note: `${id.toUpperCase()}, was ${value}` }),
  }));
  const calling = (PROFESSION.of(subject) ?? STANDING.of(subject))?.name;
  const who = [
    // A Master Scout is a Scout already.
    !String(values.rank).includes(`${calling}`) && calling,
    values.rank,
    'age' in values && `age ${values.age}`,
  ];
  return {
    headline: who.filter(Boolean).join(', '),
    design: { form: 'Federation record', masthead: 'frame', scores: 'cell', split: 0.5 },
    atHand: ['Skills'],
    sections: [
      { title: 'Career', layout: 'facts', items: careerItems(subject) },
      { title: 'Characteristics', layout: 'scores', items: characteristics },
      ...inColumn('left', skillSections(subject)),
      ...inColumn('right', [
        ...environSections(subject),
        { title: 'Means', layout: 'facts', items: meansItems(subject, context.play) },
        {
          title: 'Possessions',
          layout: 'tags',
          gear: true,
          items: thingLines(GEAR, subject, context, { from: ['profession'] }),
        },
      ]),
      { title: 'Potentials', layout: 'scores', items: POTENTIAL.lines(subject) },
      { title: 'Origins', layout: 'facts', items: originItems(subject) },
    ],
  };
}
