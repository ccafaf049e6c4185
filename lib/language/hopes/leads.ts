import { memo } from '@/lib/memo';
import { cellsOf, isCells } from '@/lib/packs/tree';
import { fixedWords } from '../formula';
import type { WrittenGame } from '../game';
import { idOf } from '../ids';
import type { GameTable, Row } from '../model';
import type { Names } from '../names';
import { fieldName, yesOrNoIn } from '../parts';
import { ROW } from '../tables';

// What a row or an option may lead to, going by what it names. It only guides choices, so it need not be exact.

export type Lead = Row | GameTable;

/** "+1 Grit, Pilot or Fix-0" names three. What is taken away is left out. */
export function leadsIn(cell: unknown, names: Names): Lead[] {
  const find = (text: string): Lead | undefined => {
    const meaning = names.tables.get(idOf(text)) ?? names.find(text);
    return meaning?.kind === 'row' || meaning?.kind === 'table' ? meaning : undefined;
  };
  return [cell]
    .flat()
    .flatMap((text) => (typeof text === 'string' ? text.split(/,| or /i) : []))
    .filter((text) => !/^\s*[-−–]|\s[-−–]\d+$/.test(text))
    .flatMap((text) => find(text) ?? find(text.replace(/^\s*\+?\d\S*|[ -]\+?\d+$/, '')) ?? []);
}

/** A score leads only to what it gains. Any other row also leads to what its own columns name. */
export const leadsOf = memo((names: Names) =>
  memo((row: Row): Lead[] =>
    Object.entries(row.cells).flatMap(([column, cell]) =>
      column === 'gain' || (!row.valueId && !Object.hasOwn(ROW, column)) ? leadsIn(cell, names) : [],
    ),
  ),
);

/** An option that is written in its step. `columns` are those that its steps read, such as `service` in `career.service`. */
export interface WrittenLeads {
  leads: Lead[];
  columns: string[];
}

interface StepFacts {
  /** By the option's id. */
  options: Map<string, WrittenLeads>;
  /** The ids of the steps whose points take levels away. */
  lowering: Set<string>;
  /** The ids of the names that say what points are placed on. For those, a player need not wait on the dice. */
  bought: Set<string>;
}

const GIVING = new Set(['then', 'gain', 'roll', 'on', 'from', 'pick', 'pass', 'steps']);

const fieldsOf = (value: unknown): Map<string, unknown> =>
  new Map(Object.entries(cellsOf(value)).map(([key, inner]) => [fieldName(key), inner]));

/** The words in some steps that say what is given, or what is kept to be given later. */
function givingWords(value: unknown): string[] {
  if (Array.isArray(value)) return value.flatMap(givingWords);
  if (!isCells(value)) return typeof value === 'string' ? [value] : [];
  return [...fieldsOf(value)].flatMap(([field, inner]) =>
    givingWords(field === 'let' ? Object.values(cellsOf(inner)) : GIVING.has(field) && inner),
  );
}

export const stepFactsOf = memo(({ file, names }: WrittenGame): StepFacts => {
  const facts: StepFacts = { options: new Map(), lowering: new Set(), bought: new Set() };
  function visit(value: unknown): void {
    if (typeof value !== 'object' || value === null) return;
    const fields = fieldsOf(value);
    const idFrom = (title: string): string => idOf(fixedWords(String(fields.get('id') ?? fields.get(title))));
    if (fields.has('spend') && yesOrNoIn(fields.get('lower'))) facts.lowering.add(idFrom('spend'));
    else if (fields.has('spend'))
      for (const name of String(fields.get('on') ?? fields.get('spend')).split(/[,()[\]+]/))
        facts.bought.add(idOf(name));
    if (fields.has('name') && fields.has('then')) {
      const texts = givingWords(fields.get('then'));
      const columns = texts.flatMap((text) => /\.([^.()[\]]+)$/.exec(text)?.slice(1) ?? []).map(idOf);
      facts.options.set(idFrom('name'), { leads: leadsIn(texts, names), columns });
    }
    Object.values(value).forEach(visit);
  }
  visit([file.given.chapters?.value, file.given.routines?.value]);
  return facts;
});
