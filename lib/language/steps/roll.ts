import { suggestion } from '@/lib/packs/workbook';
import type { Steps } from '@/lib/engine/prompts';
import { rollBatch } from '@/lib/engine/prompts/roll';
import { inPlay } from '@/lib/kit';
import { LIMITS } from '@/lib/limits';
import { diceFormulaIn, rowsIn, textIn } from '../formula';
import { idOf } from '../ids';
import { Mistake } from '../mistake';
import { Row, type Value } from '../model';
import { anything, fieldsIn, name, words } from '../parts';
import type { Run } from '../run';
import { listOf, wholeOf } from '../values';
import { ASKING, bonusesIn, headingIn, keeper, offeringIn, PLUS, type Verb } from './common';
import { giveValue, setScore, setTrait } from './give';
import { rollDice, rollOnTable, totalRoll, type Asked } from './rolling';

const fields = {
  roll: words.describe(
    'Rolls dice. If this title names a table it rolls on that, and if it names a trait it sets that.',
  ),
  dice: words.describe('Such as 2d6, 4d6kh3 or d6×100. A table has its own.'),
  on: anything.describe('The table or the list to roll on. What comes up is gained.'),
  for: anything.describe('Rolls once for each of these scores, in one press, and sets them.'),
  plus: PLUS,
  as: name.describe('Keeps the result under this name, in place of gaining or setting it.'),
  tell: words.describe('A line of story, in which "it" is the result.'),
  ...ASKING,
};

export const rollVerb: Verb = {
  fields,
  read(part, reading) {
    const given = fieldsIn(fields, part, 'A roll');
    const heading = headingIn(given.roll, given, part, reading);
    const dice = given.dice && diceFormulaIn(given.dice, reading);
    const [bonuses, keep] = [bonusesIn(given.plus, reading), keeper(given.as)];
    const tell = given.tell && textIn(given.tell, reading);
    const asked = (run: Run): Asked => ({
      id: heading.id,
      title: heading.title(run),
      help: heading.help(run),
      modifiers: bonuses(run),
    });
    function found(run: Run, result: Value): void {
      keep?.(run, result);
      const line = tell && run.about(result, tell);
      if (line) run.tell(line);
    }

    const titled = { value: heading.name, path: part.path };
    const meaning = given.on || given.for ? undefined : reading.names.find(heading.name);
    const trait = meaning?.kind === 'trait' ? meaning : undefined;
    const isForEach = trait?.holds === 'each' && dice;
    const on =
      given.on ??
      (!given.for && !isForEach && reading.names.tables.has(idOf(heading.name)) ? titled : undefined);
    if (on) {
      const source = rowsIn(on, reading);
      if (!keep) reading.checkCells(on, (text) => reading.gains.in(text));
      return {
        firstRoll: (run) => (listOf(source(run), run).length > 1 ? run.nextId(heading.id) : undefined),
        *run(run): Steps {
          const result = yield* rollOnTable(
            run,
            reading.gains,
            listOf(source(run), run),
            asked(run),
            dice?.(run),
          );
          if (result instanceof Row) run.host.watcher?.reach?.(result.path);
          found(run, result);
          if (!keep) yield* giveValue(run, reading.gains, result);
        },
      };
    }

    if (!dice)
      throw new Mistake(
        `There is no table called ${heading.name}.${suggestion(heading.name, reading.names.tableNames())} Give this roll its "dice", or say what it is "on".`,
        part.path,
      );
    const each = given.for ?? (isForEach ? titled : undefined);
    if (each) {
      const { rows } = offeringIn(each, {}, reading);
      return {
        *run(run): Steps {
          const [all, pool, { title, help, modifiers }] = [inPlay(rows(run)), dice(run), asked(run)];
          if (all.length > LIMITS.batch) throw new Mistake(`One press makes at most ${LIMITS.batch} rolls.`);
          const specs = all.map((row) => ({
            ...totalRoll(run, pool, { id: `${heading.id}/${row.id}`, title, help, modifiers }),
            name: row.name,
            graded: row.trait?.better !== 'lower',
            row,
          }));
          const totals: number[] = [];
          yield* rollBatch(specs, (total, { row }) =>
            keep ? totals.push(wholeOf(total)) : setScore(run, row, total),
          );
          found(run, keep ? totals : all);
        },
      };
    }

    const number = !keep && trait?.holds === 'number' ? trait : undefined;
    const score = !keep && meaning?.kind === 'row' && meaning.valueId ? meaning : undefined;
    if (!number && !score && !keep && !tell)
      throw new Mistake(
        'Nothing uses this roll. Give it the name of a trait as its title, or name its result with "as".',
        part.path,
      );
    return {
      firstRoll: (run) => run.nextId(heading.id),
      *run(run): Steps {
        const total = yield* rollDice(run, dice(run), asked(run));
        if (number) setTrait(run, number, total);
        if (score) setScore(run, score, total);
        found(run, total);
      },
    };
  },
};
