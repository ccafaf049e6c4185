import { LIMITS } from '@/lib/limits';
import { Refusal } from '@/lib/refusal';
import { counted, quoted } from '@/lib/words';
import { diceOf, type Formula, type Term } from './formula';
import { readFaces, type DiceReading, type Pool } from './reading';

const MOST_MODIFIER = 1_000_000;
const MOST_TOTAL = 1_000_000_000;

const DICE = /^(\d*)\s*d\s*(\d+|%)|^(\d+)d/;
const KEEP = /^(keep|drop|k|d)\s*(?:(highest|lowest|h|l)\s*(\d*)|(\d+))/;
const NUMBER = /^\d{1,3}(?:,\d{3})+(?!\d)|^\d+/;

function poolOf(count: number, sides: number): Pool {
  if (count < 1) throw new Refusal('Roll at least 1 die of each kind.');
  if (sides < 2 || sides > LIMITS.sides)
    throw new Refusal(`A die has from 2 to ${counted(LIMITS.sides, 'side')}.`);
  // Stop one past the limit, which is enough for the roll to be refused.
  const many = (each: number, die: number): number[] =>
    Array<number>(each * Math.min(count, LIMITS.dice + 1)).fill(die);
  const digits = String(sides).length;
  return sides === 66 || sides === 666
    ? { dice: many(digits, 6), reading: { digits } }
    : { dice: many(1, sides) };
}

/** As dice bots have it, `k` alone keeps the highest and `d` alone drops the lowest. */
function keeping({ dice, reading }: Pool, [, verb = '', side, some, bare]: string[]): Pool {
  if (reading) throw new Refusal('Every die of a d66 or d666 is a digit, so none can be dropped.');
  const [drops, named] = [verb.startsWith('d'), Number(some || bare || 1)];
  const count = drops ? dice.length - named : named;
  if (count < 1) throw new Refusal('Keep at least 1 die.');
  if (count > dice.length)
    throw new Refusal(`You cannot keep ${count} of ${counted(dice.length, 'die', 'dice')}.`);
  const keep: DiceReading['keep'] = {
    count,
    end: !side || side.startsWith('h') !== drops ? 'highest' : 'lowest',
  };
  return count < dice.length ? { dice, reading: { keep } } : { dice };
}

function scaled({ terms, modifier }: Formula, times: number): Formula {
  if (terms.length > 0 && times === 0) throw new Refusal('Multiply dice by 1 or more.');
  if (Math.abs(times) > 1 && terms.length > (modifier ? 0 : 1))
    return { terms: [{ part: { terms, modifier }, times }], modifier: 0 };
  return { terms: terms.map((term) => ({ ...term, times: term.times * times })), modifier: modifier * times };
}

function product(a: Formula, b: Formula): Formula {
  if (a.terms.length > 0 && b.terms.length > 0)
    throw new Refusal('Multiply dice by a number, not by other dice.');
  return a.terms.length > 0 ? scaled(a, b.modifier) : scaled(b, a.modifier);
}

/** Normalises a formula: like dice are merged, and subtracted terms come last. */
function tidy({ terms, modifier }: Formula): Formula {
  const merged = new Map<unknown, Term>();
  for (const term of terms) {
    const { part, times } = term;
    const summed = 'dice' in part && !part.reading && Math.abs(times) === 1;
    const key = summed ? times * (part.dice[0] ?? 0) : term;
    const like = merged.get(key);
    const whole = 'terms' in part ? tidy(part) : like ? { dice: [...diceOf(like.part), ...part.dice] } : part;
    merged.set(key, { part: whole, times });
  }
  return { terms: [...merged.values()].sort((a, b) => Math.sign(b.times) - Math.sign(a.times)), modifier };
}

function parse(text: string): Formula {
  let rest = text;
  /** From the start of the term that is being read, for a refusal to quote. */
  let term = text;
  function take(pattern: RegExp): string[] | null {
    const match = pattern.exec(rest);
    if (match) rest = rest.slice(match[0].length).trimStart();
    return match;
  }
  function fail(): never {
    if (/^[/÷]/.test(rest) && rest !== text) throw new Refusal('A roll can be multiplied, but not divided.');
    throw new Refusal(
      `${quoted(term.replace(/(?<=.)[+-].*/s, '').trim())} is neither dice nor a number. Write dice like 2d6+1, d66, 4d6kh3 or 2d6*100.`,
    );
  }
  function factor(): Formula {
    if (take(/^\(/)) {
      const inner = sum();
      if (!rest) throw new Refusal('A bracket is opened and never closed.');
      return take(/^\)/) ? inner : fail();
    }
    const dice = take(DICE);
    if (!dice) return { terms: [], modifier: Number((take(NUMBER) ?? fail())[0]?.replaceAll(',', '')) };
    // Books that use only d6 write "2D".
    const [, count, sides = '6', bare] = dice;
    const pool = poolOf(Number(count || bare || 1), sides === '%' ? 100 : Number(sides));
    // "4d6d1" drops a die, but "4d6 d4" is two terms with the sign missing.
    const isApart = /^d\s*\d/.test(rest) && /\s$/.test(text.slice(0, -rest.length));
    const keep = !isApart && take(KEEP);
    return { terms: [{ part: keep ? keeping(pool, keep) : pool, times: 1 }], modifier: 0 };
  }
  function sum(): Formula {
    const all: Formula = { terms: [], modifier: 0 };
    do {
      term = rest || term;
      const sign = take(/^[+-]/)?.[0] === '-' ? -1 : 1;
      let next = factor();
      while (take(/^[*x×]/)) next = product(next, factor());
      const { terms, modifier } = scaled(next, sign);
      all.terms.push(...terms);
      all.modifier += modifier;
    } while (/^[+-]/.test(rest));
    return all;
  }
  const formula = sum();
  return rest ? fail() : formula;
}

/** An upper bound on the magnitude of the total, and of every intermediate sum. */
const reach = (part: Pool | Formula): number =>
  'dice' in part
    ? readFaces(part.dice, part.reading)
    : part.terms.reduce(
        (sum, term) => sum + Math.abs(term.times) * reach(term.part),
        Math.abs(part.modifier),
      );

/** Reads `2d6+1`, `d%`, `2D`, `d66`, `4d6kh3`, `(2d6+6)*5` or `/roll 1d20`. */
export function readNotation(typed: string): Formula {
  if (typed.length > LIMITS.name)
    throw new Refusal(`Dice notation is at most ${counted(LIMITS.name, 'character')}.`);
  const text = typed
    .toLowerCase()
    .replace(/[−–]/g, '-')
    .replace(/^\s*[/!]r(oll)?/, '')
    .trim();
  const formula = text ? tidy(parse(text)) : undefined;
  if (!formula?.terms.length) throw new Refusal('Name some dice to roll, such as 2d6+1.');
  if (diceOf(formula).length > LIMITS.dice) throw new Refusal(`A roll has at most ${LIMITS.dice} dice.`);
  if (Math.abs(formula.modifier) > MOST_MODIFIER)
    throw new Refusal(`A modifier is at most ${MOST_MODIFIER.toLocaleString('en')} either way.`);
  if (reach(formula) > MOST_TOTAL)
    throw new Refusal(`A roll comes to at most ${MOST_TOTAL.toLocaleString('en')} either way.`);
  return formula;
}
