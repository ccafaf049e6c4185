import type { Field } from '@/lib/engine/play/fields';
import type { Choices } from '@/lib/ledger/play-entries';
import { isCells } from '@/lib/packs/tree';
import { signed } from '@/lib/words';
import { formulaIn, numberIn, textIn } from '../formula';
import { idOf } from '../ids';
import { Mistake } from '../mistake';
import { Row, type Formula, type Scope, type Value } from '../model';
import { anything, fieldsIn, name, words, yesOrNoIn, type Given, type Part } from '../parts';
import type { Reading } from '../reading';
import { offeringIn } from '../steps/common';
import { equal, isNone, listOf, modifierOf, numberOf, scoreOf, wholeOf, wordsOf } from '../values';

export const QUESTION = {
  from: anything.describe(
    'The trait, table or list to choose a row from. Without it, a number is asked for.',
  ),
  or: name.describe('One more option, which stands for nothing: "No armour".'),
  about: words.describe('A few words on each row, in which "it" is that row.'),
  usual: anything.describe(
    'The answer to begin with, which may follow from earlier ones. With yes or no, that is what is asked.',
  ),
  min: anything.describe('The least number. 0, unless given.'),
  max: anything.describe('The greatest number. 999, unless given.'),
  help: words.describe('A sentence for the player.'),
};

const USUAL_MAX = 999;

/** No row's id has two hyphens together. */
const NONE = 'none--';

type Choice = Choices[string];

/** A question as it stands for one character. */
export interface Put {
  field: Field;
  rows: readonly Row[];
  meaning(choice: Choice | undefined): Value;
  /** Given the answers before it. */
  usual(): Choice;
}

type Asked = Pick<Field, 'id' | 'label' | 'hint'>;
type Question = (scope: Scope, asked: Asked) => Put;

function numberQuestion(given: Given<typeof QUESTION>, reading: Reading, usual?: Formula): Question {
  const [least, most] = [given.min, given.max].map((each) => each && numberIn(each, reading));
  return (scope, asked) => {
    const min = wholeOf(least?.(scope) ?? 0);
    const max = Math.max(min, wholeOf(most?.(scope) ?? USUAL_MAX));
    return {
      field: { ...asked, kind: 'number', min, max, initial: min },
      rows: [],
      meaning: Number,
      usual: () => Math.min(max, Math.max(min, wholeOf(numberOf(usual?.(scope), scope)))),
    };
  };
}

const YES_OR_NO = [
  { id: 'no', label: 'No' },
  { id: 'yes', label: 'Yes' },
];

const yesOrNoQuestion =
  (usual: boolean): Question =>
  (_, asked) => ({
    field: { ...asked, kind: 'one', options: YES_OR_NO },
    rows: [],
    meaning: (choice) => choice === 'yes',
    usual: () => (usual ? 'yes' : 'no'),
  });

function rowQuestion(from: Part, given: Given<typeof QUESTION>, reading: Reading, usual?: Formula): Question {
  const offering = offeringIn(from, {}, reading);
  const about = given.about && textIn(given.about, reading);
  const none = given.or ? [{ id: NONE, label: given.or.value }] : [];
  const detailOf = (row: Row, scope: Scope): string | undefined =>
    about
      ? scope.about(row, about) || undefined
      : row.valueId && signed(modifierOf(row.trait, scoreOf(row, scope), scope));
  return (scope, asked) => {
    const rows = offering.rows(scope).filter(({ off }) => !off);
    const byId = new Map(rows.map((row) => [row.id, row]));
    const options = [
      ...rows.map((row) => ({ id: row.id, label: row.name, detail: detailOf(row, scope) })),
      ...none,
    ];
    return {
      field: { ...asked, kind: 'one', options, missing: `That is no longer a choice for ${asked.label}.` },
      rows,
      meaning: (choice) => byId.get(String(choice)),
      usual() {
        const [wanted] = listOf(usual?.(scope), scope);
        if (typeof wanted === 'number')
          throw new Mistake(
            `This comes to ${wordsOf(wanted)}, where a row is wanted. Put a score’s name in quotation marks.`,
          );
        if (usual && given.or && isNone(wanted)) return NONE;
        scope.spend(wanted ? rows.length >> 3 : 0);
        return ((wanted && rows.find((row) => equal(row, wanted, scope))) || options[0])?.id ?? '';
      },
    };
  };
}

/** Written short, a number or yes or no is its usual answer, and anything else is what to choose from. */
export function questionIn(part: Part & { name: string }, reading: Reading, later: Reading): Formula<Put> {
  const { value } = part;
  const short = typeof value === 'number' || yesOrNoIn(value) !== undefined ? 'usual' : 'from';
  const given: Given<typeof QUESTION> = isCells(value)
    ? fieldsIn(QUESTION, part, 'A question')
    : { ...(value !== null && { [short]: part }) };
  const stray = given.from ? (given.min ?? given.max) : (given.or ?? given.about);
  if (stray)
    throw new Mistake(`This goes ${given.from ? 'with a number, not ' : ''}with "from".`, stray.path);
  const score = typeof given.usual?.value === 'string' && later.names.find(given.usual.value);
  const usual =
    given.from && score instanceof Row ? () => score : given.usual && formulaIn(given.usual, later);
  const tick = yesOrNoIn(given.usual?.value);
  const question = given.from
    ? rowQuestion(given.from, given, reading, usual)
    : tick === undefined
      ? numberQuestion(given, reading, usual)
      : yesOrNoQuestion(tick);
  return (scope) => question(scope, { id: idOf(part.name), label: part.name, hint: given.help?.value });
}
