import { oddsOfRanges, percentOf, type Odds } from '@/lib/dice/odds';
import type { Steps } from '@/lib/engine/prompts';
import { pick } from '@/lib/engine/prompts/pick';
import { covers, roll, type RollRow } from '@/lib/engine/prompts/roll';
import { bonusTotal, type Bonus } from '@/lib/kit';
import { memo } from '@/lib/memo';
import { sentence } from '@/lib/words';
import type { Dice } from '../dice';
import { diceFormulaIn, formulaIn, numberIn, textIn } from '../formula';
import { idOf } from '../ids';
import { at, Mistake } from '../mistake';
import type { Formula, Scope } from '../model';
import { among, anything, fieldsIn, name, someSteps, words, yesOrNo, type Given, type Part } from '../parts';
import type { Reading } from '../reading';
import type { Run } from '../run';
import { isTarget, targetIn, type Target } from '../targets';
import { isNone, numberOf, wholeOf } from '../values';
import { ASKING, bonusesIn, headingIn, keeper, PLUS, type Verb } from './common';
import { withPlus } from './rolling';

const fields = {
  check: words.describe('Rolls against a target, under this title.'),
  dice: words.describe('Such as 2d6 or d20. The game’s own, unless given.'),
  target: anything.describe('"8+", "Grit 8+" or a formula. If it comes to nothing, the check is skipped.'),
  under: anything.describe('In place of a target: it passes on this total or less.'),
  plus: PLUS,
  'fails on': anything.describe('Dice that show this or worse always fail.'),
  'critical on': anything.describe(
    'Dice that show this or better always pass, and take the "critical" steps.',
  ),
  pass: someSteps.describe('The steps on a pass.'),
  fail: someSteps.describe('The steps on a failure.'),
  critical: someSteps.describe('The steps on a critical, in place of those on a pass.'),
  passed: words.describe('What a pass is called.'),
  failed: words.describe('What a failure is called.'),
  'critical is': words.describe('What a critical is called.'),
  stakes: among('harm', 'reward', 'both').describe(
    'With "harm" a pass is no triumph, and with "reward" a failure is no disaster.',
  ),
  optional: yesOrNo.describe('The player is asked whether to try.'),
  as: name.describe('Keeps how far the total beat the target, under this name.'),
  ...ASKING,
};

type Outcome = 'fail' | 'pass' | 'critical';

/** A check as it stands for one character. */
export interface Attempt {
  dice: Dice;
  modifiers: readonly Bonus[];
  target: number;
  ranges: (Pick<RollRow, 'from' | 'to'> & { outcome: Outcome })[];
}

function targetFormula(part: Part, reading: Reading): Formula<Target | undefined> {
  const { names } = reading;
  if (typeof part.value === 'string' && isTarget(part.value)) {
    const target = at(part.path, () => targetIn(String(part.value), names));
    return () => target;
  }
  const formula = formulaIn(part, reading);
  reading.checkCells(part, (text) => targetIn(text, names));
  return (scope) => {
    const value = formula(scope);
    if (isNone(value)) return undefined;
    if (typeof value === 'boolean')
      throw new Mistake('This comes to yes or no. Write a target as 8+, or with a score as Grit 8+.');
    return typeof value === 'string'
      ? targetIn(value, names)
      : { least: wholeOf(numberOf(value, scope)), bonuses: () => [] };
  };
}

/** `more` are modifiers that the file does not give. */
export function attemptIn(
  given: Given<typeof fields>,
  part: Part,
  reading: Reading,
): (scope: Scope, more?: Bonus[]) => Attempt | undefined {
  const [written, notation] = [given.target ?? given.under, given.dice ?? reading.dice];
  if (!written || (given.target && given.under))
    throw new Mistake('A check has a "target", such as 8+, or else "under".', part.path);
  if (!notation)
    throw new Mistake(
      'Give this check its "dice", or give the game its own at the top of the file.',
      part.path,
    );
  const [targetOf, diceOf, bonuses] = [
    targetFormula(written, reading),
    diceFormulaIn(notation, reading),
    bonusesIn(given.plus, reading),
  ];
  const [failsOn, criticalOn] = [given['fails on'], given['critical on']].map(
    (each) => each && numberIn(each, reading),
  );
  // Rolling under is rolling over, with every number turned round.
  const sign = given.under ? -1 : 1;
  const range = (outcome: Outcome, from?: number, to?: number): Attempt['ranges'][number] =>
    sign > 0 ? { outcome, from, to } : { outcome, from: to && -to, to: from && -from };
  return (scope, more = []) => {
    const target = targetOf(scope);
    if (!target) return undefined;
    const dice = diceOf(scope);
    scope.spend(dice.work);
    const modifiers = withPlus(dice, [...target.bonuses(scope), ...bonuses(scope), ...more]);
    const turned = (natural: Formula<number>): number =>
      sign * (wholeOf(natural(scope)) + bonusTotal(modifiers));
    const safe = failsOn ? turned(failsOn) + 1 : -Infinity;
    const critical = criticalOn ? Math.max(safe, turned(criticalOn)) : Infinity;
    const pass = Math.min(Math.max(sign * target.least, safe), critical);
    const ranges = [
      range('fail', undefined, pass - 1),
      ...(pass < critical ? [range('pass', pass, criticalOn && critical - 1)] : []),
      ...(criticalOn ? [range('critical', critical)] : []),
    ];
    return { dice, modifiers, target: target.least, ranges: sign > 0 ? ranges : ranges.reverse() };
  };
}

/** The automatic player weighs the same few odds in every life. They are kept by the best roll that fails. */
const oddsKnown = memo<Dice, Record<'over' | 'under', Map<number, Odds>>>(() => ({
  over: new Map(),
  under: new Map(),
}));
const MOST_KNOWN = 200;

function oddsOf({ dice, modifiers, ranges }: Attempt): Odds {
  const { from, to } = ranges.find(({ outcome }) => outcome === 'fail') ?? {};
  const isUnder = to === undefined;
  const failing = (to ?? from ?? Infinity) - bonusTotal(modifiers);
  const known = oddsKnown(dice)[isUnder ? 'under' : 'over'];
  const odds =
    known.get(failing) ?? oddsOfRanges(dice.ways, [isUnder ? { to: failing - 1 } : { from: failing + 1 }]);
  if (known.size < MOST_KNOWN) known.set(failing, odds);
  return odds;
}

export const checkVerb: Verb = {
  fields,
  read(part, reading) {
    const given = fieldsIn(fields, part, 'A check');
    const heading = headingIn(given.check, given, part, reading);
    const attemptOf = attemptIn(given, part, reading);
    const [keep, stakes] = [keeper(given.as), given.stakes?.value];
    const label = (field: Part | undefined, usual: string): Formula<string> =>
      field ? textIn(field, reading) : () => usual;
    const pass = reading.steps(given.pass);
    const outcomes = {
      fail: {
        label: label(given.failed, 'Failed'),
        tone: stakes === 'reward' ? 'plain' : 'disaster',
        steps: reading.steps(given.fail),
      },
      pass: {
        label: label(given.passed, 'Passed'),
        tone: stakes === 'harm' ? 'plain' : 'triumph',
        steps: pass,
      },
      critical: {
        label: label(given['critical is'], 'Critical'),
        tone: stakes === 'harm' ? 'plain' : 'triumph',
        steps: given.critical ? reading.steps(given.critical) : pass,
      },
    } as const;
    if (!reading.names.odds.has(idOf(heading.name))) {
      reading.names.odds.set(idOf(heading.name), (scope) => {
        const attempt = attemptOf(scope);
        return attempt && oddsOf(attempt);
      });
    }

    function* agrees(run: Run, attempt: Attempt): Steps<boolean> {
      const options = [
        { id: 'try', label: 'Try for it', weight: 100, rollStep: run.nextId(heading.id) },
        { id: 'decline', label: 'Do not try' },
      ];
      const describe = ({ id }: { id: string }): { detail?: string } =>
        id === 'try' ? { detail: sentence(`The chance is ${percentOf(oddsOf(attempt))}`) } : {};
      const [title, help] = [heading.title(run), heading.help(run)];
      return (
        'try' ===
        (yield* pick({
          step: run.ask(`${heading.id}/try`),
          title,
          help,
          options,
          suggested: 'try',
          describe,
        }))
      );
    }

    return {
      firstRoll: (run) =>
        !attemptOf(run) ? null : given.optional?.value ? undefined : run.nextId(heading.id),
      *run(run): Steps {
        const attempt = attemptOf(run);
        if (!attempt || (given.optional?.value && !(yield* agrees(run, attempt)))) return;
        const { dice, modifiers, ranges, target } = attempt;
        const rows = ranges.map(({ from, to, outcome }) => ({
          from,
          to,
          label: outcomes[outcome].label(run),
          tone: outcomes[outcome].tone,
        }));
        const [title, help] = [heading.title(run), heading.help(run)];
        const total = yield* roll({
          step: run.ask(heading.id),
          title,
          help,
          dice: dice.dice,
          reading: dice.reading,
          modifiers,
          rows,
        });
        keep?.(run, given.under ? target - total : total - target);
        const steps =
          outcomes[ranges.find((range) => covers(range, total))?.outcome ?? 'fail'].steps.run(run);
        if (steps) yield* steps;
      },
    };
  },
};
