import { isCells } from '@/lib/packs/tree';
import { counted, quoted } from '@/lib/words';
import { conditionIn, fixedWords, numberIn, textIn } from '../formula';
import { idOf } from '../ids';
import { Mistake } from '../mistake';
import { Row, type Formula } from '../model';
import {
  anything,
  fieldsIn,
  itemsIn,
  name,
  needed,
  read,
  someSteps,
  words,
  type Given,
  type Part,
} from '../parts';
import type { Reading } from '../reading';
import type { Step } from '../run';
import { needsInWords } from './common';

export const OPTION = {
  name: words.describe('What the option is called.'),
  about: words.describe('What it leads to.'),
  when: anything.describe('It is shown only if this is true.'),
  needs: anything.describe('It is shown as closed unless this is true.'),
  why: words.describe('Why it is closed.'),
  favour: anything.describe('How much the automatic player likes it, where 1 is usual.'),
  then: someSteps.describe('The steps that follow from it.'),
  id: name.describe('What the ledger calls it, if not its name.'),
};

/** An option that is written in its step, and is no row of a table. */
export interface WrittenOption {
  row: Row;
  label: Formula<string>;
  about?: Formula<string>;
  when?: Formula<boolean>;
  closed: Formula<string | undefined>;
  favour?: Formula<number>;
  then: Step;
}

const MOST_OPTIONS = 100;

function optionIn(part: Part, reading: Reading): WrittenOption {
  const given: Given<typeof OPTION> = isCells(part.value)
    ? fieldsIn(OPTION, part, 'An option')
    : { name: { ...part, value: read(words, part) } };
  const title = needed(given.name, part, 'An option needs a name.');
  const fixed = read(name, { ...title, value: fixedWords(title.value) });
  const needs = given.needs && conditionIn(given.needs, reading);
  const why = given.why ? textIn(given.why, reading) : () => needsInWords(given.needs?.value);
  reading.places.set(part.path, fixed);
  return {
    row: new Row(idOf(given.id?.value ?? fixed), fixed, { name: fixed }, part.path),
    label: textIn(title, reading),
    about: given.about && textIn(given.about, reading),
    when: given.when && conditionIn(given.when, reading),
    closed: (scope) => (needs && !needs(scope) ? why(scope) || 'This is closed to you.' : undefined),
    favour: given.favour && numberIn(given.favour, reading),
    then: reading.steps(given.then),
  };
}

export function optionsIn(list: Part, reading: Reading): Map<Row, WrittenOption> {
  const parts = itemsIn(list);
  if (parts.length > MOST_OPTIONS)
    throw new Mistake(`A pick has at most ${counted(MOST_OPTIONS, 'option')}. Use a table.`, list.path);
  const options = parts.map((part) => optionIn(part, reading));
  const twin = options.findLast(
    ({ row }, place) => options.findIndex((other) => other.row.id === row.id) < place,
  );
  if (twin) throw new Mistake(`Two options are called ${quoted(twin.row.name)}.`, twin.row.path);
  return new Map(options.map((option) => [option.row, option]));
}
