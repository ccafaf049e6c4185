import type { Tone } from '@/lib/engine/prompts/roll';
import { counted, quoted } from '@/lib/words';
import { diceIn, type Dice } from './dice';
import { Mistake } from './mistake';
import type { GameTable, GameTrait, Routine, Row } from './model';
import { kindInWords, type Meaning, type Names } from './names';
import { isNone, wholeOf } from './values';

// Reads what a row or a step gives, as a rulebook writes it: "+1 Grit, Pilot or Fix, 1d6 Ship Shares, Medicine-0".

export interface Gain {
  words: string;
  target: Row | GameTrait | GameTable | Routine;
  /** How many, or the dice that say so. */
  amount: number;
  dice?: Dice;
  /** A score is brought up to this, in place of being raised. */
  level?: number;
}

/** Each is a choice among its gains, and most have only one. */
export type GainList = readonly (readonly Gain[])[];

const MOST_AT_ONCE = 30;
const MOST_KNOWN = 5_000;

const FIRST = /^([+-]?)\s*(\d[\d,]*|\d*d\d\S*(?:\s+[x×*]\s*\d+)?|\d+d)\s+(.+)$/i;
const LAST = /^(.+?)\s+([+-])(\d+)$/;
const LEVEL = /^(.+?)[ -](\d+)$/;

export class Gains {
  private readonly known = new Map<string, GainList>();

  constructor(private readonly names: Names) {}

  private target(name: string): Gain['target'] {
    const { names } = this;
    const found = names.find(name) ?? names.find(`${name}s`) ?? names.find(name.replace(/s$/i, ''));
    const [first = '', second] = name.split(/ and /i);
    if (!found && second && names.find(first))
      throw new Mistake('Put a comma between two gains, in place of "and".');
    const meaning: Meaning = found ?? names.get(name);
    if (meaning.kind === 'house' || meaning.kind === 'working')
      throw new Mistake(`${quoted(name)} is ${kindInWords(meaning)}, which cannot be gained.`);
    if (meaning.kind !== 'trait' || meaning.holds === 'number') return meaning;
    const [table, other] = meaning.tables;
    if (!table || other)
      throw new Mistake(`${meaning.name} cannot be gained. Name a number, a row, a table or a routine.`);
    return table;
  }

  private one(words: string): Gain {
    const text = words.replace(/[−–]/g, '-');
    const whole = /^[+-]/.test(text) || LAST.test(text) ? undefined : this.names.find(text);
    const [, sign, amount, name] = FIRST.exec(text) ?? [];
    const [, before, lastSign, last] = LAST.exec(text) ?? [];
    const [, skill, level] = LEVEL.exec(text) ?? [];
    const signed = (mark = '', figures = '1'): number => wholeOf(Number(mark + figures.replaceAll(',', '')));
    if (whole) return { words, target: this.target(text), amount: 1 };
    if (name && amount) {
      const dice = /d/i.test(amount) ? diceIn(amount) : undefined;
      return { words, target: this.target(name), amount: signed(sign, dice ? '1' : amount), dice };
    }
    if (before) return { words, target: this.target(before), amount: signed(lastSign, last) };
    if (!skill) return { words, target: this.target(text), amount: 1 };
    const target = this.target(skill);
    if (target.kind !== 'trait' && !(target.kind === 'row' && target.valueId))
      throw new Mistake(`${target.name} has no level. For several, put the number first.`);
    return { words, target, amount: 1, level: signed('', level) };
  }

  in(text: string): GainList {
    let gains = this.known.get(text);
    if (gains) return gains;
    const split = (words: string, joint: RegExp): string[] =>
      this.names.find(words) && !/^[+−–-]/.test(words)
        ? [words]
        : words.split(joint).map((each) => each.trim());
    const items = split(text, /,(?!\d{3})/).filter(
      (item) => !isNone(item.toLowerCase()) && !/^([-–—]|nothing)$/i.test(item),
    );
    if (items.length > MOST_AT_ONCE)
      throw new Mistake(`At most ${counted(MOST_AT_ONCE, 'thing')} are gained at once.`);
    gains = items.map((item) => [...new Set(split(item, / or /i))].map((words) => this.one(words)));
    // Formulas can make new words without end.
    if (this.known.size < MOST_KNOWN) this.known.set(text, gains);
    return gains;
  }

  /** A row that only takes away is a disaster. */
  toneOf(row: Row): Tone | undefined {
    const harms = ({ target, amount }: Gain): boolean => {
      const trait = target.kind === 'row' ? target.trait : target.kind === 'trait' ? target : undefined;
      return !!trait && trait.better !== 'neither' && amount < 0 !== (trait.better === 'lower');
    };
    const gains = this.in(row.words('gain') ?? '').flat();
    return (
      (row.words('tone') as Tone | undefined) ??
      (gains.length > 0 && gains.every(harms) ? 'disaster' : undefined)
    );
  }
}
