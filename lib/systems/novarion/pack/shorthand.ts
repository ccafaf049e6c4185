import type { Attribute, Career, CareerCheck, Effect, Outcome, Qualification, Ranged } from './schema';
import { ATTRIBUTES } from './schema/parts';

// Short ways to write the built-in pack. What they return is plain data.

export const PHYSICAL: Attribute[] = ['str', 'dex', 'con'];
export const MENTAL: Attribute[] = ['int', 'wis', 'cha'];
export const ANY: Attribute[] = [...ATTRIBUTES];

export const score = (among: Attribute | Attribute[], amount: number): Effect => ({
  type: 'attribute',
  attributes: [among].flat(),
  amount,
});
export const skill = (...skills: string[]): Effect => ({ type: 'skill', skills });
export const cash = (amount: number): Effect => ({ type: 'cash', amount });
export const item = (ware: string, count = 1): Effect => ({ type: 'item', ware, count });
export const owns = (name: string): Effect => ({ type: 'possession', name });
export const injury = (name: string): Effect => ({ type: 'injury', name });
export const implant = (implant: string): Effect => ({ type: 'cyberware', implant });
export const years = (amount: number): Effect => ({ type: 'years', amount });
export const contact = (field: string): Effect => ({ type: 'contact', field });
export const traderShare = (principal: number): Effect => ({ type: 'far-trader-share', principal });
export const corpShare = (principal: number): Effect => ({ type: 'megacorp-share', principal });
export const pension = (amount: number): Effect => ({ type: 'pension', amount });
export const repute = (amount: number, faction?: string): Effect => ({
  type: 'reputation',
  ...(faction && { faction }),
  amount,
});
export const RUMOR: Effect = { type: 'rumor' };
export const LICENSE: Effect = { type: 'ship-weapon-license' };
export const SHIP_SHARE: Effect = { type: 'ship-share' };
export const TRADE_TIP: Effect = { type: 'trade-information' };

/** Marks a Mishap that ends the career. */
export const OUT = 'out';

export const check = (target: number, attribute: Attribute, ...skills: string[]): CareerCheck => ({
  target,
  attributes: [attribute],
  skills,
});

export const atLeast = (attribute: Attribute, score: number): Qualification => ({
  type: 'attribute',
  attribute,
  score,
});
export const trained = (skill: string): Qualification => ({ type: 'skill', skill, level: 0 });
export const after = (career: string): Qualification => ({ type: 'career', career });

/** A slash gives a choice: `shoot/stab`. */
export const learning = (...faces: string[]): Career['learning'] =>
  faces.map((face) => ({ skills: face.split('/') }));

type Line = [text: string, ...effects: Effect[]];

export const outcomes = (...lines: Line[]): Outcome[] =>
  lines.map(([text, ...effects]) => ({ text, effects }));

/** One row for each total, counting from the first. */
export const rowsFrom = (first: number, ...lines: Line[]): Ranged[] =>
  outcomes(...lines).map((outcome, index) => ({ from: first + index, to: first + index, ...outcome }));

/** A d6, plus rank, plus 2 on the commissioned track. */
export const benefits = (...lines: Line[]): Career['benefits'] => ({
  dice: [6],
  perRank: 1,
  officerBonus: 2,
  rows: rowsFrom(2, ...lines),
});

type MishapLine = [from: number, to: number, text: string, ...effects: (Effect | typeof OUT)[]];

export const mishaps = (...lines: MishapLine[]): Career['mishaps'] => ({
  rows: lines.map(([from, to, text, ...effects]) => ({
    from,
    to,
    text,
    effects: effects.filter((effect) => effect !== OUT),
    exits: effects.includes(OUT),
  })),
});
