import type { Steps } from '@/lib/engine/prompts';
import { isCells } from '@/lib/packs/tree';
import { quoted } from '@/lib/words';
import { formulaIn, numberIn, rowsIn, textIn } from '../formula';
import { idOf } from '../ids';
import { at, Mistake } from '../mistake';
import { Row, type Formula } from '../model';
import {
  anything,
  fieldsIn,
  formulasByName,
  itemsIn,
  name,
  namedIn,
  words,
  type Given,
  type Part,
} from '../parts';
import type { Reading } from '../reading';
import { DEATH, type Run, type Step } from '../run';
import { numberOf, wholeOf } from '../values';
import { WHEN, type Verb } from './common';
import { giveAll, giveValue, runRoutine, setScore, setTrait, type Size } from './give';
import { inTurn } from './sequence';

// The steps that ask for nothing themselves. One step may have several, which are taken in the order written.

export const ACTIONS = {
  gain: anything.describe('Gives things: "+1 Grit, Pilot or Fix, 500 credits", or what a formula names.'),
  set: formulasByName.describe('Sets traits and scores, each to a formula: "set: { Age: Age + 4 }".'),
  let: formulasByName.describe('Keeps a formula’s value under a working name, which is not on the sheet.'),
  tell: anything.describe(
    'Adds a line to the story, with no subject: "Joined the {career}." Of a list, each is told in turn.',
  ),
  caption: words.describe('What the chapter came to, in a few words.'),
  do: name.describe('Takes the steps of a routine.'),
  die: words.describe('Ends the life here, with this last line.'),
};

const fields = {
  ...ACTIONS,
  amount: anything.describe('With "gain": how many times over. Below 0, it takes away.'),
  level: anything.describe('With "gain": scores are brought up to this level, in place of being raised.'),
  ...WHEN,
};

export function gainIn(part: Part, reading: Reading, { amount, level }: Given<typeof fields> = {}): Step {
  const { gains, names } = reading;
  const [amountOf, levelOf] = [amount, level].map((each) => each && numberIn(each, reading));
  const sizeOf = (run: Run): Partial<Size> => ({
    amount: wholeOf(amountOf?.(run) ?? 1),
    level: levelOf && wholeOf(levelOf(run)),
  });
  return inTurn(
    itemsIn(part).map((item): Step => {
      const text = String(item.value);
      const isFormula = /\.\D|[[(]/.test(text)
        ? !names.find(text) && !/^[+−-]?\s*\d/.test(text)
        : /^it$/i.test(text) || names.find(text)?.kind === 'working';
      if (!isFormula) {
        const list = at(item.path, () => gains.in(text));
        return { run: (run) => giveAll(run, gains, list, sizeOf(run)) };
      }
      const formula = rowsIn(item, reading);
      reading.checkCells(item, (cell) => gains.in(cell));
      return { run: (run) => giveValue(run, gains, formula(run), sizeOf(run)) };
    }),
  );
}

function setterIn(part: Part & { name: string }, reading: Reading): Step {
  const target = at(part.path, () => reading.names.get(part.name));
  const isText = target.kind === 'trait' && target.holds === 'text' && part.value !== null;
  const value = isText ? textIn(part, reading) : formulaIn(part, reading);
  if (target.kind === 'trait' && target.holds !== 'formula' && target.holds !== 'each')
    return { run: (run) => setTrait(run, target, value(run)) };
  if (target.kind === 'row' && target.valueId)
    return { run: (run) => setScore(run, target, numberOf(value(run), run)) };
  if (target.kind !== 'working')
    throw new Mistake(
      `${quoted(part.name)} cannot be set. Name a score, or a trait that has no formula.`,
      part.path,
    );
  return {
    run(run) {
      const [score, row] = [numberOf(value(run), run), run.names.get(target.id)];
      if (!(row instanceof Row))
        throw new Mistake(`${quoted(part.name)} stands for no score. To change a working name, use "let".`);
      setScore(run, row, score);
    },
  };
}

function tellerIn(part: Part, reading: Reading): Step {
  const ways: Formula<string>[] = itemsIn(part).map((item) => textIn(item, reading));
  return {
    firstRoll: () => null,
    run(run) {
      const turn = run.told.get(ways) ?? 0;
      run.told.set(ways, turn + 1);
      const line = ways[turn % ways.length]?.(run);
      if (line) run.tell(line);
    },
  };
}

const READERS: Record<
  keyof typeof ACTIONS,
  (part: Part, reading: Reading, given: Given<typeof fields>) => Step
> = {
  gain: gainIn,
  tell: tellerIn,
  set: (part, reading) => inTurn(namedIn(part, 'trait').map((each) => setterIn(each, reading))),
  let(part, reading) {
    const all = namedIn(part, 'working name').map(
      (each) => [idOf(each.name), formulaIn(each, reading)] as const,
    );
    function keep(run: Run): null {
      for (const [id, value] of all) run.names.set(id, value(run));
      return null;
    }
    return { run: (run) => void keep(run), firstRoll: keep };
  },
  caption(part, reading) {
    const text = textIn(part, reading);
    return { run: (run) => run.life.caption(text(run)), firstRoll: () => null };
  },
  do({ value, path }, { names }) {
    const routine = at(path, () => names.get(String(value)));
    if (routine.kind !== 'routine') throw new Mistake(`${quoted(String(value))} is not a routine.`, path);
    return { run: (run): Steps => runRoutine(run, routine) };
  },
  die(part, reading) {
    const line = textIn(part, reading);
    return {
      run(run) {
        if (run.root) throw new Mistake('An award cannot end a life. A GM marks a character as dead.');
        run.tell(line(run) || 'Died.');
        run.life.set('dead', true);
        throw DEATH;
      },
    };
  },
};

/** Enough to know a step by: the names that it sets, or the first of its words. */
const gistOf = (value: unknown): string =>
  Array.isArray(value)
    ? gistOf(value[0])
    : isCells(value)
      ? Object.keys(value).join(', ')
      : String(value ?? '');

export const actionVerb: Verb = {
  fields,
  read(part, reading) {
    const given = fieldsIn(fields, part, 'This step');
    const stray = given.gain ? undefined : (given.amount ?? given.level);
    if (stray) throw new Mistake('This goes with "gain".', stray.path);
    const actions = Object.entries(given).filter(([key]) => Object.hasOwn(ACTIONS, key));
    const [first] = actions;
    if (!first) throw new Mistake('This step is empty. Say what it does, after its colon.', part.path);
    reading.places.set(part.path, `${first[0]}: ${gistOf(first[1].value)}`);
    return inTurn(actions.map(([key, field]) => READERS[key as keyof typeof ACTIONS](field, reading, given)));
  },
};
