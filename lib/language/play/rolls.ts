import { oddsOfRanges } from '@/lib/dice/odds';
import { droppedIndexes, readFaces } from '@/lib/dice/reading';
import type { Figure } from '@/lib/engine/figures';
import type { MoveResult, Plan } from '@/lib/engine/play/move';
import { covers } from '@/lib/engine/prompts/roll';
import { bonusTotal, oddsBar, workings, type Bonus } from '@/lib/kit';
import { isCells } from '@/lib/packs/tree';
import { quoted, signed, withMinus } from '@/lib/words';
import type { Dice } from '../dice';
import { diceFormulaIn, textIn } from '../formula';
import { idOf } from '../ids';
import { Mistake } from '../mistake';
import type { Formula, Row, Scope } from '../model';
import { anything, fieldsIn, holding, name, needed, words, type Given, type Part } from '../parts';
import type { Reading } from '../reading';
import { attemptIn, type Attempt } from '../steps/check';
import { bonusesIn, PLUS } from '../steps/common';
import { withPlus } from '../steps/rolling';
import { askingIn, ASKS, type Asking } from './form';
import { naming } from './setting';

export const DAMAGE = {
  dice: words.describe('Such as 2d6, or "{Weapon.damage}".'),
  plus: PLUS,
};

export const PLAY_ROLL = {
  ...ASKS,
  dice: words.describe('Such as 2d6 or d20. The game’s own, unless given.'),
  target: anything.describe('"8+", "Skill + Stat 8+" or a formula. Without one, the result is the total.'),
  under: anything.describe('In place of a target: it passes on this total or less.'),
  plus: PLUS,
  'fails on': anything.describe('Dice that show this or worse always fail.'),
  'critical on': anything.describe('Dice that show this or better always pass, as a critical.'),
  as: name.describe('What the margin is called: how far the total beat the target.'),
  results: name.describe(
    'A table that names the results. Its rolls are margins, or totals if there is no target.',
  ),
  damage: holding({ fields: DAMAGE }).describe(
    'Dice that count unless the roll fails. They can have "dice" and "plus" too.',
  ),
};

/** Works out what needs the faces. A fault cannot refuse the roll by then, so it gives its words. */
export type Afterwards = <Result>(work: Formula<Result>) => Result | string;

export interface GameRoll extends Asking {
  id: string;
  /** Its damage in a few letters, for a tile. */
  damage?: Formula<string>;
  /** `more` is what the player adds. */
  plan(scope: Scope, more: Bonus[], afterwards: Afterwards): Omit<Plan, 'title'>;
}

/** What one total comes to. */
interface Verdict extends Pick<MoveResult, 'tone'> {
  name?: string;
  about?: string;
  /** The total, if there is no target. */
  margin: number;
  failed?: boolean;
}

const NAMES = { fail: 'Failed', pass: 'Passed', critical: 'Critical' };
const TONES: Partial<Record<string, Verdict['tone']>> = { triumph: 'good', disaster: 'bad' };

function verdictOn(total: number, attempt: Attempt | undefined, sign: number, rows: readonly Row[]): Verdict {
  const outcome = attempt && (attempt.ranges.find((range) => covers(range, total))?.outcome ?? 'fail');
  const beyond = attempt ? sign * (total - attempt.target) : total;
  // Where the dice alone decide, the margin must not say otherwise.
  const margin = !outcome ? total : outcome === 'fail' ? Math.min(-1, beyond) : Math.max(0, beyond) + 0;
  const row = outcome === 'critical' ? undefined : rows.find(({ cells }) => covers(cells, margin));
  return {
    margin,
    failed: outcome === 'fail',
    name: row?.name ?? (outcome && NAMES[outcome]),
    about: row?.words('about'),
    tone: outcome ? (outcome === 'fail' ? 'bad' : 'good') : TONES[row?.words('tone') ?? ''],
  };
}

function chances({ ways, totals }: Dice, shift: number, judge: (total: number) => Verdict): Figure[] {
  const all = totals.map((total) => ({ from: total, to: total, ...judge(total + shift) }));
  const labels = new Set(all.toSorted((a, b) => b.margin - a.margin).flatMap(({ name }) => name ?? []));
  const rows = [...labels].map((label) =>
    oddsBar(
      label,
      oddsOfRanges(
        ways,
        all.filter(({ name }) => name === label),
      ),
    ),
  );
  return rows.length > 0 ? [{ kind: 'bars', title: `Chances at ${signed(shift)}`, rows }] : [];
}

function resultsIn(part: Part<string> | undefined, { names }: Reading): readonly Row[] {
  if (!part) return [];
  const table = names.tables.get(idOf(part.value));
  if (table) names.lookedUp.add(table);
  if (table?.ranged) return table.rows;
  const lack = table
    ? `Give each row of ${table.name} a "roll".`
    : `There is no table ${quoted(part.value)}.`;
  throw new Mistake(lack, part.path);
}

/** The sheet's taps hold the answers, and a sheet is drawn without the house rules. */
const forTheSheet = (reading: Reading): Reading => ({
  ...reading,
  reads(meaning) {
    if (meaning.kind === 'house')
      throw new Mistake('What a roll asks cannot follow from a house rule. Use "needs" for that.');
    reading.reads(meaning);
  },
});

export function readRoll(part: Part & { name: string }, setting: Reading): GameRoll {
  const given = fieldsIn(PLAY_ROLL, part, 'A roll in play');
  const [asking, reading] = askingIn(given, part.name, setting, forTheSheet(setting));
  const attemptOf = (given.target ?? given.under) && attemptIn(given, part, reading);
  const stray = attemptOf ? undefined : (given['fails on'] ?? given['critical on']);
  if (stray) throw new Mistake('This goes with a "target".', stray.path);
  const notation = needed(given.dice ?? reading.dice, part, 'Give this roll its "dice".');
  const [diceOf, bonuses] = [diceFormulaIn(notation, reading), bonusesIn(given.plus, reading)];
  const [rows, margin] = [resultsIn(given.results, setting), given.as?.value];
  const harm: Given<typeof DAMAGE> | undefined =
    given.damage &&
    (isCells(given.damage.value)
      ? fieldsIn(DAMAGE, given.damage, 'Damage')
      : { dice: given.damage as Part<string> });
  const harmDice = harm && needed(harm.dice, given.damage ?? part, 'Give the damage its "dice".');
  const damageOf = harmDice && diceFormulaIn(harmDice, reading);
  const toDamage = bonusesIn(harm?.plus, margin ? naming(reading, { ...part, name: margin }) : reading);

  return {
    ...asking,
    id: `roll/${idOf(part.name)}`,
    damage: harmDice && textIn(harmDice, reading),
    plan(scope, more, afterwards) {
      const attempt = attemptOf?.(scope, more);
      const dice = attempt?.dice ?? diceOf(scope);
      const modifiers = attempt?.modifiers ?? withPlus(dice, [...bonuses(scope), ...more]);
      const [shift, damage] = [bonusTotal(modifiers), damageOf?.(scope)];
      const judge = (total: number): Verdict => verdictOn(total, attempt, given.under ? -1 : 1, rows);
      return {
        dice: [...dice.dice, ...(damage?.dice ?? [])],
        figures: () => chances(dice, shift, judge),
        read(faces) {
          const [own, rest] = [faces.slice(0, dice.dice.length), faces.slice(dice.dice.length)];
          const total = readFaces(own, dice.reading) + shift;
          const { name, about, tone, failed, ...verdict } = judge(total);
          const against = attempt && `${withMinus(total)} against ${attempt.target}`;
          const figure = attempt && margin ? `${margin} ${signed(verdict.margin)}` : against;
          const said = [name, figure ?? withMinus(total)];
          const details = [workings(own, modifiers), attempt && margin && `That is ${against}.`, about];
          const unused = failed ? rest.keys() : droppedIndexes(rest, damage?.reading);
          if (damage && !failed) {
            if (margin) scope.names.set(idOf(margin), verdict.margin);
            const added = afterwards(toDamage);
            const all = withPlus(damage, typeof added === 'string' ? [] : added);
            said.push(`${Math.max(0, readFaces(rest, damage.reading) + bonusTotal(all))} damage`);
            details.push(
              `Damage: ${workings(rest, all).replace('R', 'r')}`,
              typeof added === 'string' ? added : '',
            );
          }
          return {
            result: said.filter(Boolean).join(', '),
            tone,
            details: details.flatMap((each) => each || []),
            dropped: [...droppedIndexes(own, dice.reading), ...[...unused].map((at) => at + own.length)],
          };
        },
      };
    },
  };
}
