import { listIn } from '@/lib/engine/life';
import type { Steps } from '@/lib/engine/prompts';
import { pick } from '@/lib/engine/prompts/pick';
import { chooseRowIfAny, inPlay } from '@/lib/kit';
import { GAME_LIMITS } from '@/lib/limits';
import { counted, quoted } from '@/lib/words';
import type { Gain, GainList, Gains } from '../gains';
import { idOf } from '../ids';
import { Mistake } from '../mistake';
import { Row, type GameTable, type GameTrait, type Routine, type Value } from '../model';
import type { Run } from '../run';
import { fitted, has, isList, isNone, listOf, numberOf, scoreOf, valueOf, wholeOf, wordsOf } from '../values';
import { rollDice, rollOnTable } from './rolling';

// Gives a character what a row or a step says.

/** How many, or up to what level. */
export interface Size extends Pick<Gain, 'amount' | 'level'> {
  /** The step has told of it already. */
  told?: boolean;
}

export const ONE: Size = { amount: 1 };

export const isOnce = (row: Row): boolean => (row.cell('once') ?? row.trait?.once) === true;

/** A skill that is not on the sheet rises from 0, whatever it counts as. */
export const levelOf = (row: Row, run: Run): number =>
  row.trait?.untrained !== undefined && !(String(row.valueId) in run.values) ? 0 : scoreOf(row, run);

/** For a choice among scores. */
export function standingOf(row: Row, run: Run): string | undefined {
  const score = run.values[row.valueId ?? ''];
  if (typeof score !== 'number') return undefined;
  return `Now ${row.trait?.untrained === undefined ? '' : 'at level '}${wordsOf(score)}.`;
}

export function setScore(run: Run, row: Row, score: number): void {
  if (!row.trait || !row.valueId) throw new Mistake(`${row.name} has no score to set.`);
  run.host.watcher?.reach?.(row.path);
  run.life.update(row.valueId, fitted(row.trait, score));
}

export function setTrait(run: Run, trait: GameTrait, value: Value): void {
  const idIn = (item: Value): string => {
    const id = item instanceof Row ? item.id : idOf(wordsOf(item));
    const row = trait.byId.get(id) ?? trait.tables.map(({ named }) => named.get(id)).find(Boolean);
    if (!row) throw new Mistake(`${quoted(wordsOf(item))} is not among the rows of ${trait.name}.`);
    return row.id;
  };
  const { id, holds } = trait;
  if (holds === 'number') run.life.update(id, fitted(trait, numberOf(value, run)));
  else if (holds === 'list') run.life.update(id, listOf(value, run).map(idIn));
  else if (isNone(value)) run.life.update(id, undefined);
  else run.life.update(id, holds === 'text' ? wordsOf(value) : idIn(value));
}

const moved = (from: number, { amount, level }: Size): number =>
  level === undefined ? from + amount : Math.max(from, level);

function changeList(run: Run, { id }: GameTrait, row: Row, amount: number): void {
  const held = [...listIn(run.values, id)];
  const added = isOnce(row) ? Math.min(amount, has(row, run) ? 0 : 1) : amount;
  if (held.length + added > GAME_LIMITS.list)
    throw new Mistake(`A list holds at most ${counted(GAME_LIMITS.list, 'thing')}.`);
  run.spend(held.length + Math.max(0, added));
  for (let left = amount; left < 0 && held.includes(row.id); left++) held.splice(held.lastIndexOf(row.id), 1);
  run.life.update(id, [...held, ...Array<string>(Math.max(0, added)).fill(row.id)]);
}

/** Each level of a group goes to one of its skills. */
function* placeLevels(run: Run, gains: Gains, group: Row, { amount, level }: Size): Steps {
  for (let left = level === undefined ? amount : 1; left > 0; left--) {
    const open = inPlay(group.includes);
    run.spend(group.includes.length);
    const skill = yield* chooseRowIfAny({
      step: open.length > 1 ? run.ask(group.id) : '',
      title: `Which kind of ${group.name}?`,
      help: 'The level goes to one of these. The others then count as level 0.',
      rows: group.includes,
      detail: (row) => standingOf(row, run),
    });
    if (skill) yield* giveRow(run, gains, skill, { amount: 1, level });
  }
}

/** A score is told of when it is first raised, which bringing it up to a level is not, and a thing when it is first got. */
function tellOf(run: Run, row: Row, { level }: Size): void {
  if (!row.story || run.told.has(row) || (row.valueId && level !== undefined)) return;
  if (row.valueId || row.trait?.holds === 'list') run.told.set(row, 1);
  const line = run.about(row, row.story);
  if (line) run.tell(line);
}

/** Puts a row on the sheet, tells its story, and gives what it gains. A barred row gives nothing. */
export function* giveRow(run: Run, gains: Gains, row: Row, size = ONE): Steps {
  if (row.off) return;
  const { trait, valueId } = row;
  const isGained = size.amount > 0;
  run.host.watcher?.reach?.(row.path);
  run.enter(row.name);
  if (isGained && !size.told) tellOf(run, row, size);
  if (row.includes.length > 0 && isGained && size.level !== 0) yield* placeLevels(run, gains, row, size);
  else if (valueId && (isGained || valueId in run.values || trait?.untrained === undefined))
    setScore(run, row, moved(levelOf(row, run), size));
  else if (trait?.holds === 'list') changeList(run, trait, row, size.amount);
  else if (trait?.holds === 'one' && (isGained || has(row, run)))
    run.life.update(trait.id, isGained ? row.id : undefined);
  const gain = row.words('gain');
  for (let time = 0; gain && time < size.amount; time++) yield* giveAll(run, gains, gains.in(gain));
  run.leave();
}

export function* runRoutine(run: Run, routine: Routine): Steps {
  run.enter(routine.name);
  const steps = (routine as Routine<Run>).run?.(run);
  if (steps) yield* steps;
  run.leave();
}

function* giveFrom(run: Run, gains: Gains, table: GameTable): Steps {
  const row = yield* rollOnTable(run, gains, table.rows, { id: table.id, title: table.name, modifiers: [] });
  yield* giveValue(run, gains, row);
}

function* giveOne(run: Run, gains: Gains, gain: Gain, more: Partial<Size>): Steps {
  const { target, dice } = gain;
  const title = gain.amount < 0 ? `${target.name} lost` : target.name;
  const rolled = dice ? yield* rollDice(run, dice, { id: idOf(target.name), title, modifiers: [] }) : 1;
  const size = {
    amount: wholeOf((more.amount ?? 1) * gain.amount * rolled),
    level: more.level ?? gain.level,
  };
  if (target.kind === 'row') return yield* giveRow(run, gains, target, size);
  if (target.kind === 'trait') return setTrait(run, target, moved(numberOf(valueOf(target, run), run), size));
  for (let time = 0; time < size.amount; time++)
    yield* target.kind === 'table' ? giveFrom(run, gains, target) : runRoutine(run, target);
}

export function* giveAll(run: Run, gains: Gains, list: GainList, more: Partial<Size> = {}): Steps {
  run.spend(1 + list.length);
  for (const choices of list) {
    let [gain] = choices;
    if (choices.length > 1) {
      const options = choices.map(({ words, target, dice }, place) => ({
        id: `${place + 1}-${idOf(words)}`,
        label: words,
        detail: target.kind === 'row' ? standingOf(target, run) : undefined,
        rollStep: dice && run.nextId(idOf(target.name)),
      }));
      const title = choices.every(({ amount }) => amount < 0) ? 'Which do you lose?' : 'Which do you take?';
      const id = yield* pick({ step: run.ask('choice'), title, options });
      gain = choices[options.findIndex((option) => option.id === id)];
    }
    if (gain) yield* giveOne(run, gains, gain, more);
  }
}

/** Gives a row, words that name gains, or a list of those. */
export function* giveValue(run: Run, gains: Gains, value: Value, more: Partial<Size> = {}): Steps {
  if (value instanceof Row) yield* giveRow(run, gains, value, { ...ONE, ...more });
  else if (isList(value)) for (const each of listOf(value, run)) yield* giveValue(run, gains, each, more);
  else if (typeof value === 'string') {
    run.spend(value.length >> 1);
    yield* giveAll(run, gains, gains.in(value), more);
  } else if (value !== undefined)
    throw new Mistake(
      `${wordsOf(value)} is not something to gain. Name the result with "as", and then use it.`,
    );
}
