import type { AwardKind } from '@/lib/engine/awards';
import { GAME_LIMITS } from '@/lib/limits';
import { quoted } from '@/lib/words';
import { idOf } from '../ids';
import { Mistake } from '../mistake';
import { fieldsIn, name, namedIn, needed, someSteps, whole, words, type Given, type Part } from '../parts';
import type { Reading } from '../reading';
import type { Step } from '../run';
import { keeper } from '../steps/common';

export const AWARD = {
  steps: someSteps.describe('What it does, in the same steps as a chapter. They start from the sheet alone.'),
  as: name.describe('The GM gives an amount, which is kept under this name.'),
  unit: name.describe('What one of that amount is called. A point, unless given.'),
  usual: whole.describe('The amount that the GM’s form begins with. 1, unless given.'),
  max: whole.describe('The most that is given at once. 100, unless given.'),
  help: words.describe('A sentence or two for the GM who gives it.'),
  id: name.describe('What the ledger calls it, if not its name.'),
};

export interface GameAward {
  kind: Omit<AwardKind, 'grow'>;
  step(amount: number): Step;
}

const USUAL_MAX = 100;

/** "weeks of training", and "XP" as it is. */
const pluralOf = (unit: string): string =>
  unit.replace(/^.*?(?= of |$)/, (noun) => (/[A-Zs]$/.test(noun) ? noun : `${noun}s`));

function amountIn({ as, unit, usual, max }: Given<typeof AWARD>): AwardKind['amount'] {
  const stray = as ? undefined : (unit ?? usual ?? max);
  if (stray)
    throw new Mistake('An award with an amount needs "as", so that its steps can use it.', stray.path);
  const [one, most, first] = [unit?.value ?? 'point', max?.value ?? USUAL_MAX, usual?.value ?? 1];
  if (most < 1 || most > GAME_LIMITS.number)
    throw new Mistake(`This is from 1 to ${GAME_LIMITS.number.toLocaleString('en')}.`, max?.path);
  if (first < 1 || first > most) throw new Mistake(`This is from 1 to ${most}.`, usual?.path);
  return as && { min: 1, max: most, usual: first, unit: pluralOf(one), one };
}

function readAward(part: Part & { name: string }, reading: Reading): GameAward {
  const given: Given<typeof AWARD> = Array.isArray(part.value)
    ? { steps: part }
    : fieldsIn(AWARD, part, 'An award');
  const [body, keep] = [reading.steps(needed(given.steps, part, 'Give its "steps".')), keeper(given.as)];
  return {
    kind: {
      id: idOf(given.id?.value ?? part.name),
      name: part.name,
      help: given.help?.value ?? '',
      rule: 'Award',
      amount: amountIn(given),
    },
    step: (amount) => ({
      run(run) {
        keep?.(run, amount);
        return body.run(run);
      },
    }),
  };
}

export function readAwards(section: Part | undefined, reading: Reading): GameAward[] {
  const { mistakes } = reading;
  const awards: GameAward[] = [];
  for (const part of mistakes.attempt([], () => namedIn(section, 'award', GAME_LIMITS.inPlay)) ?? [])
    mistakes.attempt(part.path, () => {
      const award = readAward(part, reading);
      if (awards.some(({ kind }) => kind.id === award.kind.id))
        throw new Mistake(`Two awards are called ${quoted(part.name)}.`);
      awards.push(award);
    });
  return awards;
}
