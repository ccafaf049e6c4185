import { readFaces } from '@/lib/dice/reading';
import { poolIn } from '@/lib/dice/table-dice';
import type { Steps } from '@/lib/engine/prompts';
import { modifierOf, roll, type Roll, type RollRow } from '@/lib/engine/prompts/roll';
import { inPlay, rollOn, type Bonus, type RollTable } from '@/lib/kit';
import { memo } from '@/lib/memo';
import { capitalised } from '@/lib/words';
import type { Dice } from '../dice';
import type { Gains } from '../gains';
import { Mistake } from '../mistake';
import { Row, type Value } from '../model';
import type { Run } from '../run';
import { wholeOf, wordsOf } from '../values';

export interface Asked {
  id: string;
  title: string;
  help?: string;
  modifiers: readonly Bonus[];
}

/** Dice with more totals than this are not shown as a table. */
const MOST_ROWS = 40;

const rowsFor = ({ totals }: Dice, shift: number): RollRow[] =>
  totals.length > MOST_ROWS
    ? [{ label: 'The total' }]
    : totals.map((each) => ({ from: each + shift, to: each + shift, label: wordsOf(each + shift) }));

const unshifted = memo((dice: Dice) => rowsFor(dice, 0));

export const withPlus = ({ plus }: Dice, modifiers: readonly Bonus[]): readonly Bonus[] =>
  plus ? [{ label: 'Base', value: plus }, ...modifiers] : modifiers;

/** A roll whose result is its total. */
export function totalRoll(run: Run, dice: Dice, { id, title, help, modifiers: given }: Asked): Roll {
  run.spend(dice.work);
  const modifiers = withPlus(dice, given);
  const shift = modifierOf({ modifiers });
  const rows = shift ? rowsFor(dice, shift) : unshifted(dice);
  return { step: run.ask(id), title, help, dice: dice.dice, reading: dice.reading, modifiers, rows };
}

export function* rollDice(run: Run, dice: Dice, asked: Asked): Steps<number> {
  return wholeOf(yield* roll(totalRoll(run, dice, asked)));
}

/** A row with no roll takes its place in the list, and a total past either end reads that end. */
const tableOf = memo((gains: Gains) =>
  memo((list: readonly Value[]): RollTable<Value> => {
    const [first] = list;
    const ranged = first instanceof Row && first.table?.ranged && first.table.rows === list;
    const results = list.every((each) => each instanceof Row) ? inPlay(list as Row[]) : list;
    const rows = results.map((result, place): RollRow => {
      const row = result instanceof Row ? result : undefined;
      const { from, to } =
        ranged && row ? (row.cells as Partial<RollRow>) : { from: place + 1, to: place + 1 };
      return {
        from: place === 0 ? undefined : from,
        to: place === results.length - 1 ? undefined : to,
        label: capitalised(wordsOf(result)) || 'Nothing',
        detail: row?.gainInWords || row?.words('about'),
        tone: row && gains.toneOf(row),
      };
    });
    return { rows, results };
  }),
);

/** Closes the ends that the dice cannot pass, so that the first row of a d6 reads "1" and not "1 or less". */
function closed(rows: readonly RollRow[], least: number, most: number): RollRow[] {
  const all = [...rows];
  const [first, last] = [all[0], all.at(-1)];
  if (first && least >= 1 && first.to !== undefined) all[0] = { ...first, from: Math.min(least, first.to) };
  if (last?.from !== undefined) all[all.length - 1] = { ...last, to: Math.max(most, last.from) };
  return all;
}

/** Rolls on a table's rows, or on any list, and returns what comes up. */
export function* rollOnTable(
  run: Run,
  gains: Gains,
  list: readonly Value[],
  asked: Asked,
  given?: Dice,
): Steps<Value> {
  const { rows, results } = tableOf(gains)(list);
  const [first] = results;
  if (results.length === 0) throw new Mistake('There is nothing here to roll on.');
  if (results.length === 1) return first;
  run.spend(results.length + (given?.work ?? 0));
  const table = first instanceof Row ? first.table : undefined;
  const own = table?.rows === list ? table.source.dice : undefined;
  if (!given && !own && table?.ranged && table.rows === list)
    throw new Mistake(`Give this roll its dice, or give ${table.name} its own.`);
  const { dice, reading } = given ?? poolIn(own ?? [results.length]);
  const modifiers = given ? withPlus(given, asked.modifiers) : asked.modifiers;
  const shift = modifierOf({ modifiers });
  const [least, most] = [dice.map(() => 1), dice].map((faces) => readFaces(faces, reading) + shift) as [
    number,
    number,
  ];
  const { id, title, help } = asked;
  const tables = table && [table.source];
  return yield* rollOn({
    step: run.ask(id),
    title,
    help,
    tables,
    dice,
    reading,
    modifiers,
    rows: closed(rows, least, most),
    results,
  });
}
