import type { Steps } from '@/lib/engine/prompts';
import {
  allocateBreach,
  hasRoom,
  leastAllocation,
  pointsLeft,
  type AllocatePrompt,
  type AllocateRow,
  type Allocation,
} from '@/lib/engine/prompts/allocate';
import { amountOf } from '@/lib/engine/prompts/amounts';
import { assign } from '@/lib/engine/prompts/assign';
import { inPlay, pointsRow } from '@/lib/kit';
import { GAME_LIMITS } from '@/lib/limits';
import { counted, signed } from '@/lib/words';
import { formulaIn, numberIn, textIn } from '../formula';
import { Mistake } from '../mistake';
import type { Row } from '../model';
import { anything, fieldsIn, name, needed, words, yesOrNo, yesOrNoIn } from '../parts';
import type { Run } from '../run';
import { has, listOf, numberOf, wholeOf, wordsOf } from '../values';
import {
  ASKING,
  headingIn,
  keeper,
  OFFERING,
  offeringIn,
  rowsOnSale,
  tablesOf,
  titledRows,
  type Verb,
} from './common';
import { giveRow, isOnce, levelOf, setScore } from './give';
import { exclusionsIn, payFor, withOneMore } from './together';

const SPEND = {
  spend: words.describe('Has the player spend points, under this title.'),
  points: anything.describe('How many there are.'),
  on: anything.describe('The scores to raise, or the rows to buy. Those that the title names, unless given.'),
  cost: anything.describe('The points for one level of "it". Its column "cost", or 1, unless given.'),
  min: anything.describe('The level that "it" must reach.'),
  max: anything.describe('The level that "it" cannot pass here.'),
  lower: yesOrNo.describe('The points take levels away.'),
  leftover: words.describe('Lets points go unspent, with this warning.'),
  ...OFFERING,
  as: name.describe('Keeps the points that are left, under this name.'),
  tell: words.describe(
    'A line of story in place of the rows’ own, in which "it" is the rows that took points.',
  ),
  ...ASKING,
};

export const spendVerb: Verb = {
  fields: SPEND,
  read(part, reading) {
    const given = fieldsIn(SPEND, part, '"spend"');
    const heading = headingIn(given.spend, given, part, reading);
    const points = numberIn(needed(given.points, part, 'Say how many "points" there are to spend.'), reading);
    const from = given.on
      ? rowsOnSale(given.on, reading)
      : titledRows(heading, part, reading, 'Say what the points are spent "on".');
    const offering = offeringIn(from, given, reading);
    const [cost, min, max] = [given.cost, given.min, given.max].map(
      (each) => each && numberIn(each, reading),
    );
    const mayLeave = given.leftover && yesOrNoIn(given.leftover.value);
    const warning = mayLeave === undefined ? given.leftover : mayLeave && { ...part, value: '' };
    const [leftover, tell] = [warning || undefined, given.tell].map((each) => each && textIn(each, reading));
    const [keep, lowers] = [keeper(given.as), given.lower?.value ?? false];

    function offerOf(run: Run, row: Row, budget: number): AllocateRow {
      const { trait, valueId } = row;
      const base = valueId ? levelOf(row, run) : trait && isOnce(row) && has(row, run) ? 1 : 0;
      const price = wholeOf(cost ? run.about(row, cost) : numberOf(row.cell('cost') ?? 1, run));
      if (price < 1)
        throw new Mistake(
          `${row.name} must cost at least 1 point. To give points for it, have it chosen in an earlier step, and add to these "points".`,
          cost ? undefined : row.path,
        );
      const top = valueId
        ? (trait?.max ?? base + budget)
        : isOnce(row) || trait?.holds !== 'list'
          ? 1
          : budget;
      const bottom = valueId && lowers ? (trait?.min ?? base - budget) : Math.min(base, 0);
      const offer = pointsRow(row, {
        base,
        cost: price,
        min: Math.min(lowers ? base : top, Math.max(bottom, min ? wholeOf(run.about(row, min)) : bottom)),
        max: Math.max(base, Math.min(top, max ? wholeOf(Math.min(top, run.about(row, max))) : top)),
        closed: offering.closed(run, row),
        detail: row.gainInWords,
      });
      const takesSeveral = !lowers && !offer.closed && offer.max > base + 1 && budget >= 2 * price;
      if (cost && takesSeveral && wholeOf(withOneMore(run, row, () => run.about(row, cost))) !== price)
        throw new Mistake(
          `The cost of ${row.name} changes with its level, and one step has one price. Add "max: max(it, 0) + 1", and repeat the step.`,
        );
      return offer;
    }

    return {
      *run(run): Steps {
        const [budget, rows] = [Math.max(0, wholeOf(points(run))), offering.rows(run)];
        if (budget > GAME_LIMITS.points)
          throw new Mistake(`A step has at most ${counted(GAME_LIMITS.points, 'point')} to spend.`);
        const plain = rows.map((row) => offerOf(run, row, budget));
        const exclusions = exclusionsIn(run, lowers ? [] : rows.filter((_, place) => !plain[place]?.closed));
        const offers = plain.map((offer, place) =>
          offer.closed
            ? { ...offer, min: Math.min(offer.min, offer.base) }
            : { ...offer, excludes: exclusions.get(rows[place] as Row) },
        );
        payFor(run, offers, budget);
        const prompt: AllocatePrompt = {
          kind: 'allocate',
          step: '',
          title: heading.title(run),
          help: heading.help(run),
          tables: tablesOf(rows),
          points: budget,
          leftover: leftover && (leftover(run) || 'Some points are not spent.'),
          kept: !!keep,
          lowers,
          rows: offers,
        };
        let allocation = leastAllocation(prompt);
        const breach = allocateBreach(prompt, allocation);
        if (breach) throw new Mistake(`The points cannot reach every min. ${breach}`, part.path);
        if (hasRoom(prompt, allocation))
          allocation = (yield { ...prompt, step: run.ask(heading.id) }) as Allocation;
        keep?.(run, pointsLeft(prompt, allocation));
        const taken = rows.filter((row) => amountOf(allocation, row) > 0);
        const line = taken.length > 0 && tell && run.about(taken, tell);
        if (line) run.tell(line);
        for (const row of taken)
          yield* giveRow(run, reading.gains, row, {
            amount: amountOf(allocation, row) * (lowers ? -1 : 1),
            told: !!tell,
          });
      },
    };
  },
};

const ASSIGN = {
  assign: words.describe('Has the player place some numbers, one on each score, under this title.'),
  values: anything.describe(
    'The numbers: a list, or the name that a roll "for" several scores was kept under.',
  ),
  to: anything.describe('The scores. Those that the title names, unless given.'),
  add: yesOrNo.describe('Each number is added to its score, in place of setting it.'),
  ...ASKING,
};

const MOST_SLOTS = 20;

export const assignVerb: Verb = {
  fields: ASSIGN,
  read(part, reading) {
    const given = fieldsIn(ASSIGN, part, '"assign"');
    const heading = headingIn(given.assign, given, part, reading);
    const values = formulaIn(
      needed(given.values, part, 'Give the "values" to place, such as [12, 10, 8].'),
      reading,
    );
    const offering = offeringIn(given.to ?? { value: heading.name, path: part.path }, {}, reading);
    const adds = given.add?.value ?? false;
    return {
      *run(run): Steps {
        const numbers = listOf(values(run), run).map((value) => wholeOf(numberOf(value, run)));
        const rows = inPlay(offering.rows(run));
        if (numbers.length !== rows.length)
          throw new Mistake(
            `There are ${counted(numbers.length, 'value')} for ${counted(rows.length, 'score')}.`,
            part.path,
          );
        if (rows.length > MOST_SLOTS)
          throw new Mistake(`At most ${MOST_SLOTS} values are placed at once.`, part.path);
        const slots = rows.map((row) => ({
          id: row.id,
          label: row.name,
          detail: adds ? `Now ${wordsOf(levelOf(row, run))}` : undefined,
        }));
        const tokens = numbers.map((number) => ({
          label: adds ? (number ? signed(number) : 'No change') : wordsOf(number),
        }));
        const [title, help] = [heading.title(run), heading.help(run)];
        const places =
          new Set(numbers).size > 1
            ? yield* assign({ title, help, step: run.ask(heading.id), slots, tokens })
            : undefined;
        for (const row of rows)
          setScore(
            run,
            row,
            (adds ? levelOf(row, run) : 0) + (numbers[places ? amountOf(places, row) - 1 : 0] ?? 0),
          );
      },
    };
  },
};
