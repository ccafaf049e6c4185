import type { Steps } from '@/lib/engine/prompts';
import { GAME_LIMITS } from '@/lib/limits';
import { conditionIn, numberIn, rowsIn } from '../formula';
import { Mistake } from '../mistake';
import { Row } from '../model';
import { anything, fieldsIn, name, needed, someSteps, words, type Given, type Part } from '../parts';
import type { Reading } from '../reading';
import type { Run, Step } from '../run';
import { listOf, wholeOf } from '../values';
import { ASKING, headingIn, keeper, WHEN, type Verb } from './common';

const IF = {
  if: anything.describe('Takes some steps if this is true, and perhaps others if it is not.'),
  then: someSteps.describe('The steps if it is true.'),
  else: someSteps.describe('The steps if it is not.'),
  ...WHEN,
};

export const ifVerb: Verb = {
  fields: IF,
  read(part, reading) {
    const given = fieldsIn(IF, part, '"if"');
    const test = conditionIn(needed(given.if, part, 'Give the condition, after the colon.'), reading);
    needed(given.then ?? given.else, part, 'Say what happens "then".');
    const [then, otherwise] = [reading.steps(given.then), reading.steps(given.else)];
    return {
      run: (run) => (test(run) ? then : otherwise).run(run),
      firstRoll: (run) => (test(run) ? then : otherwise).firstRoll?.(run),
    };
  },
};

/** How often steps are taken. A chapter may have these too. */
export const ROUNDS = {
  steps: someSteps.describe('The steps, each on a line that starts with a dash.'),
  times: anything.describe('How many times, at most.'),
  while: anything.describe('Each round is begun only if this is true.'),
  until: anything.describe('It ends after a round that leaves this true.'),
  'for each': anything.describe('One round for each thing in this list.'),
  as: name.describe('Keeps the round’s number, or its thing, under this name.'),
};

export const isRepeated = (given: Given<typeof ROUNDS>): boolean =>
  !!(given.times ?? given.while ?? given.until ?? given['for each']);

/** The ids of a round's steps begin with `id` and the round's number, or its row's id. `begin` is called as each starts. */
export function roundsIn(
  id: string,
  given: Given<typeof ROUNDS>,
  part: Part,
  reading: Reading,
  begin?: (run: Run, round: number) => void,
): Step {
  const body = reading.steps(needed(given.steps, part, 'Give its "steps".'));
  const times = given.times && numberIn(given.times, reading);
  const [goesOn, ends] = [given.while, given.until].map((each) => each && conditionIn(each, reading));
  const [things, keep] = [given['for each'] && rowsIn(given['for each'], reading), keeper(given.as)];
  return {
    *run(run): Steps {
      const { prefix, loop } = run;
      const list = things && listOf(things(run), run);
      const most = Math.min(
        times ? wholeOf(Math.min(times(run), GAME_LIMITS.number)) : Infinity,
        list?.length ?? Infinity,
      );
      for (let round = 1; round <= most && (goesOn?.(run) ?? true); round++) {
        run.reach(part.path);
        if (round > GAME_LIMITS.rounds)
          throw new Mistake(
            `This repeats more than ${GAME_LIMITS.rounds} times, which is the most. Does it ever end?`,
          );
        const thing = list?.[round - 1];
        keep?.(run, list ? thing : round);
        [run.prefix, run.loop] = [`${prefix}${id}/${thing instanceof Row ? thing.id : round}/`, id];
        begin?.(run, round);
        const steps = body.run(run);
        if (steps) yield* steps;
        if (ends?.(run)) break;
      }
      [run.prefix, run.loop] = [prefix, loop];
    },
  };
}

const REPEAT = {
  repeat: words.describe('Takes some steps again and again, under this title.'),
  ...ROUNDS,
  ...WHEN,
  id: ASKING.id,
};

export const repeatVerb: Verb = {
  fields: REPEAT,
  read(part, reading) {
    const given = fieldsIn(REPEAT, part, 'A repeat');
    const { id } = headingIn(given.repeat, given, part, reading);
    if (!isRepeated(given))
      throw new Mistake('Say how often, with "times", "while", "until" or "for each".', part.path);
    return roundsIn(id, given, part, reading);
  },
};
