import { readHouseValue, resolveHouseRules, type HouseRule, type Preset } from '@/lib/engine/house-rules';
import { idOf } from './ids';
import { at, Mistake } from './mistake';
import type { Names } from './names';
import {
  anything,
  fieldsIn,
  formulasByName,
  itemsIn,
  name,
  namedIn,
  read,
  whole,
  words,
  yesOrNo,
  type Part,
} from './parts';

export const HOUSE_RULE = {
  about: words.describe('What it decides, in a sentence.'),
  default: anything.describe('Its value by the book. A rule with no min, max or choices is on or off.'),
  on: words.describe('What it does when it is on.'),
  off: words.describe('What happens when it is off.'),
  min: whole.describe('For a number, the lowest.'),
  max: whole.describe('For a number, the highest.'),
  'no limit': words.describe('Lets a number be turned off, and says what happens then.'),
  means: words.describe('For a number, what it does, with {n} for the number.'),
  choices: formulasByName.describe('A list of choices, or each choice with a sentence.'),
  chapter: name.describe('The chapter in which players are told of it, if not the first that reads it.'),
  id: name.describe('What files and the command line call it, if not its name.'),
};

/** A form lists every value of a number. */
const MOST_VALUES = 1_000;

function choicesIn(part: Part): Record<string, string> {
  const listed = Array.isArray(part.value)
    ? itemsIn(part).map((item) => [read(name, item), `${read(name, item)}.`])
    : namedIn(part, 'choice').map((each) => [each.name, read(words, each)]);
  if (listed.length < 2 || listed.length > 30)
    throw new Mistake('A house rule has 2 to 30 choices.', part.path);
  return Object.fromEntries(listed.map(([choice = '', meaning = '']) => [choice.toLowerCase(), meaning]));
}

export function readHouseRule(part: Part & { name: string }): HouseRule {
  const given =
    typeof part.value === 'string'
      ? { about: part as Part<string> }
      : fieldsIn(HOUSE_RULE, part, 'A house rule');
  const { id, about, default: usual, on, off, min, max, means, choices, chapter } = given;
  const summary = about?.value ?? `${part.name}.`;
  const common = {
    id: idOf(id?.value ?? part.name),
    name: part.name,
    summary,
    chapter: chapter ? idOf(chapter.value) : '',
  };
  if (!choices && !min && !max) {
    const meanings = { on: on?.value ?? summary, off: off?.value ?? 'This rule is not used.' };
    return { ...common, type: 'switch', default: usual ? read(yesOrNo, usual) : false, means: meanings };
  }
  let rule: HouseRule;
  if (choices) {
    const meanings = choicesIn(choices);
    const [first = ''] = Object.keys(meanings);
    rule = { ...common, type: 'choice', choices: Object.keys(meanings), default: first, means: meanings };
  } else {
    if (!min || !max || min.value < 0 || max.value < min.value || max.value - min.value > MOST_VALUES)
      throw new Mistake('A number needs a min of 0 or more, and a max up to 1,000 above it.', part.path);
    const other = (means?.value ?? `${part.name} is {n}.`) as `{n}`;
    const range = { ...common, type: 'number', min: min.value, max: max.value, default: min.value } as const;
    const unlimited = given['no limit']?.value;
    rule = unlimited
      ? { ...range, off: null, means: { other, 'no limit': unlimited } }
      : { ...range, means: { other } };
  }
  return usual ? ({ ...rule, default: valueFor(rule, usual) } as HouseRule) : rule;
}

function valueFor(rule: HouseRule, part: Part): Preset['values'][string] {
  const value = readHouseValue(rule, read(words, part));
  at(part.path, () => resolveHouseRules([rule], { [rule.id]: value }));
  return value;
}

export function readPreset(part: Part & { name: string }, names: Names): Preset {
  const values = namedIn(part.value === null ? undefined : part, 'house rule').flatMap((each) => {
    const meaning = at(each.path, () => names.get(each.name));
    if (meaning.kind !== 'house') throw new Mistake(`${each.name} is not a house rule.`, each.path);
    const value = valueFor(meaning.rule, each);
    return value === meaning.rule.default ? [] : [[meaning.rule.id, value]];
  });
  return { id: idOf(part.name), name: part.name, values: Object.fromEntries(values) };
}
