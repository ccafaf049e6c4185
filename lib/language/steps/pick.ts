import type { Steps } from '@/lib/engine/prompts';
import { clamp, pickRow, pointsRow, rowsTaken, spendPoints } from '@/lib/kit';
import { barred } from '@/lib/engine/pack';
import { numberIn, textIn } from '../formula';
import { idOf } from '../ids';
import { Mistake } from '../mistake';
import type { Row } from '../model';
import { anything, fieldsIn, holding, name, words } from '../parts';
import type { Ahead, Run } from '../run';
import { has, wholeOf } from '../values';
import { ASKING, headingIn, keeper, OFFERING, offeringIn, tablesOf, titledRows, type Verb } from './common';
import { FACTS, factsIn, figureOf } from './facts';
import { giveRow, isOnce, standingOf } from './give';
import { OPTION, optionsIn } from './options';
import { exclusionsIn, payFor } from './together';

const fields = {
  pick: words.describe(
    'Asks the player to choose. If this title names a table or a trait, the choice is among its rows.',
  ),
  from: anything.describe('The table or the list to choose from. What is chosen is gained.'),
  options: holding({ fields: OPTION }).describe(
    'In place of "from": options, each with a name and its own steps.',
  ),
  count: anything.describe('How many different rows are chosen. One, unless given.'),
  level: anything.describe('A chosen score is brought up to this level, in place of being raised by 1.'),
  ...OFFERING,
  about: words.describe('What each row leads to, in which "it" is that row.'),
  group: words.describe('The heading that each row goes under.'),
  favour: anything.describe('How much the automatic player likes each row, where 1 is usual.'),
  ...FACTS,
  as: name.describe('Keeps the choice under this name, in place of gaining it.'),
  tell: words.describe('A line of story, in which "it" is the choice.'),
  ...ASKING,
};

/** A list of up to so many shows its closed rows in place. */
const SHORT_LIST = 8;

export const pickVerb: Verb = {
  fields,
  read(part, reading) {
    const given = fieldsIn(fields, part, 'A pick');
    const heading = headingIn(given.pick, given, part, reading);
    const options = given.options && optionsIn(given.options, reading);
    if (options && (given.from || given.count))
      throw new Mistake('A pick with "options" has no "from" or "count".', part.path);
    const instead = 'Say what to pick "from", or list the "options".';
    const offering = options
      ? undefined
      : offeringIn(given.from ?? titledRows(heading, part, reading, instead), given, reading);
    const [count, level, favour] = [given.count, given.level, given.favour].map(
      (each) => each && numberIn(each, reading),
    );
    const [about, group, tell] = [given.about, given.group, given.tell].map(
      (each) => each && textIn(each, reading),
    );
    const [keep, facts] = [keeper(given.as), factsIn(given, reading)];
    const kept = idOf(given.as?.value ?? '');
    const preview = factsIn({ show: given.preview }, reading);
    if (given.from && !keep) reading.checkCells(given.from, (text) => reading.gains.in(text));

    const rowsOf = (run: Run): readonly Row[] =>
      offering?.rows(run) ??
      [...(options?.values() ?? [])].filter(({ when }) => when?.(run) ?? true).map(({ row }) => row);
    function whyClosed(run: Run, row: Row): string | undefined {
      const isHeld = !keep && row.trait?.holds === 'list' && isOnce(row) && has(row, run);
      return (
        barred(row) ??
        (isHeld ? 'You have this already.' : (offering?.closed(run, row) ?? options?.get(row)?.closed(run)))
      );
    }
    function weightOf(run: Run, row: Row): number {
      const formula = options?.get(row)?.favour ?? favour;
      if (!formula) return 1;
      const before = run.names.get(kept);
      keep?.(run, row);
      const weight = run.about(row, formula);
      keep?.(run, before);
      return clamp(weight, 0.001, 1000);
    }
    function detailOf(run: Run, row: Row): string | undefined {
      const formula = options?.get(row)?.about ?? about;
      const gain = keep ? undefined : row.gainInWords;
      return (formula ? run.shown(formula, row) : (gain ?? standingOf(row, run))) || undefined;
    }
    /** Looks at what would follow if a row were chosen. */
    const supposing = <Result>(run: Run, row: Row, look: (run: Run) => Result): Result | undefined =>
      run.aside<Result | undefined>(
        (copy) => {
          copy.it = row;
          keep?.(copy, row);
          return look(copy);
        },
        () => undefined,
      );
    function rollAfter(run: Run, row: Row, next?: Ahead): string | undefined {
      if (!keep && !options) return undefined;
      const rolled = supposing(run, row, (copy) => {
        const own = options ? options.get(row)?.then.firstRoll?.(copy) : null;
        return own === null ? next?.(copy) : own;
      });
      return rolled ?? undefined;
    }

    function* one(
      run: Run,
      rows: readonly Row[],
      closed: Map<Row, string | undefined>,
      next?: Ahead,
    ): Steps<Row[]> {
      const open = rows.filter((row) => !closed.get(row));
      if (open.length < 2) return open;
      const labels = new Map(rows.map((row) => [row, options?.get(row)?.label(run) ?? row.name]));
      const byRow = facts && !options;
      const row = yield* pickRow({
        title: heading.title(run),
        help: heading.help(run),
        step: run.ask(heading.id, rows.length),
        tables: tablesOf(rows),
        rows,
        closed: (row) => closed.get(row),
        closedLast: rows.length > SHORT_LIST,
        label: (row) => labels.get(row) ?? '',
        group: group && ((row) => run.about(row, group) || undefined),
        weight: (row) => weightOf(run, row),
        detail: (row) => detailOf(run, row),
        facts: byRow ? (row) => supposing(run, row, facts) ?? [] : undefined,
        figures:
          facts &&
          options &&
          (() =>
            figureOf(
              'What is at stake',
              run.uncounted(() => facts(run)),
            )),
        preview:
          preview &&
          ((row) =>
            figureOf(
              row.name,
              run.uncounted(() => supposing(run, row, preview)),
            )),
        rollStep: (row) => rollAfter(run, row, next),
      });
      return [row];
    }

    function* several(
      run: Run,
      rows: readonly Row[],
      closed: Map<Row, string | undefined>,
      wanted: number,
    ): Steps<Row[]> {
      const open = rows.filter((row) => !closed.get(row));
      if (wanted < 1) return [];
      const exclusions = keep ? undefined : exclusionsIn(run, open);
      if (wanted >= open.length && !exclusions?.size) return open;
      const offers = rows.map((row) => ({
        ...pointsRow(row, {
          max: 1,
          excludes: exclusions?.get(row),
          closed: closed.get(row),
          weight: weightOf(run, row),
          detail: about ? run.about(row, about) : detailOf(run, row),
        }),
        group: (group && run.about(row, group)) || undefined,
      }));
      const points = Math.min(wanted, open.length);
      payFor(run, offers, points);
      const [title, help] = [heading.title(run), heading.help(run)];
      const spec = {
        title,
        help,
        step: run.ask(heading.id),
        tables: tablesOf(rows),
        points,
        rows: offers,
      };
      const taken = new Set(rowsTaken(offers, yield* spendPoints(spec)).map(({ id }) => id));
      return rows.filter(({ id }) => taken.has(id));
    }

    return {
      *run(run, next): Steps {
        const rows = rowsOf(run);
        const closed = new Map(rows.map((row) => [row, whyClosed(run, row)]));
        const wanted = count ? wholeOf(count(run)) : 1;
        const chosen = yield* wanted === 1
          ? one(run, rows, closed, next)
          : several(run, rows, closed, wanted);
        const [first] = chosen;
        keep?.(run, count ? chosen : first);
        const line = first && tell && run.about(count ? chosen : first, tell);
        if (line) run.tell(line);
        const size = { amount: 1, level: level && wholeOf(level(run)) };
        for (const row of chosen) {
          run.host.watcher?.reach?.(row.path);
          const steps = options
            ? options.get(row)?.then.run(run)
            : keep
              ? undefined
              : giveRow(run, reading.gains, row, size);
          if (steps) yield* steps;
        }
      },
    };
  },
};
