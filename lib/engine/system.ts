import type { z } from 'zod';
import type { HouseValues, Rules, Values } from '@/lib/ledger/file';
import type { Art } from './art';
import type { AwardKind } from './awards';
import type { Term } from './glossary';
import { resolveHouseRules, type HouseRule, type Preset } from './house-rules';
import type { Change, Chapter, Life } from './life';
import type { Feature, Measures } from './measures';
import type { Pack } from './pack';
import { rulesHash } from './hashes';
import type { PlayRules } from './play/move';
import type { Steps } from './prompts';
import type { SheetContext, Sheet, SheetSection } from './sheet';

/** Each member comes with the tables that it is pinned to. */
export interface PartyMember<P extends Pack = Pack> {
  name: string;
  values: Values;
  tables: P['tables'];
  /** Left out where play has changed nothing. */
  play?: SheetContext['play'];
}

/** One of a game's skills, and whether a character has it. */
export interface Skill {
  id: string;
  name: string;
  held: boolean;
}

/** A number on a finished sheet that a GM may set. */
export interface Adjustable {
  id: string;
  label: string;
  min: number;
  max: number;
  /** What `min` means, where it stands for no number at all: "untrained". */
  minName?: string;
  /** The only values of that range that make sense, where not all do: the sizes of dice. */
  allowed?: readonly number[];
}

/** What a connection can earn: a number on the sheet, and its new value. */
export interface Benefit {
  id: string;
  value: number;
  label: string;
}

/** A finished character, to be made into an actor of Foundry Virtual Tabletop. */
export interface ActorSource<P extends Pack = Pack> extends PartyMember<P>, Pick<SheetContext, 'names'> {
  /** HTML: the marks, the life story and all else that the actor has no field for. */
  biography: string;
  /** Makes text safe for a field that holds HTML. */
  html(text: string): string;
}

/** A name is one word from each list, run together. */
export type NameStyle = readonly (readonly string[])[];

/** Whether a change leaves a character better off or worse. */
export type Trend = 'gain' | 'loss' | 'neither';

/** How Muster settles what a game's rules leave open. */
export interface Rulings {
  /** Comments and tests cite these, so none ever changes its number. */
  numbered: Readonly<Record<number, string>>;
  further: readonly string[];
}

/** All that the engine, the server and the pages know of one revision of a game. */
export interface System<P extends Pack = Pack, House extends HouseValues = HouseValues> {
  id: string;
  name: string;
  /** The game whose characters it makes, where that has another name. */
  baseGame?: string;
  summary: string;
  credit: string;
  /** The hue of the system's accent colour, in OKLCH degrees. */
  hue: number;
  /** Its emblem and scene. Without them it has plain ones, in its own colour. */
  art?: Art;
  /** Raised by any change to the house rules, the pack or its schema, or the procedure's step ids, answers or values. */
  revision: number;
  /** The revision before this one, written as its differences from this. Stored characters are pinned to it. */
  previous?: System;
  chapters: readonly Chapter[];
  houseRules: readonly HouseRule[];
  presets: readonly Preset[];
  rulings: Rulings;
  packSchema: z.ZodType<P>;
  /** The built-in pack. */
  pack: P;
  /** For a GM's own game, whose rules are in its pack: the system that a pack describes. It refuses one that is not sound. */
  describedBy?(pack: unknown): System;
  /** For a built-in game that is written in the language of game files: its text. */
  file?: string;
  procedure(life: Life<P, House>): Steps;
  sheet(values: Values, tables: P['tables'], sheetContext?: SheetContext): Sheet;
  /** The sheet's headline alone, where the rest of the sheet is much work. */
  headline?(values: Values, tables: P['tables']): string;
  /** The names that suit a character. Without any, those of `HUMAN_NAMES` are offered. */
  names?(values: Values): NameStyle | undefined;
  /** What the lab counts, and what a GM can wish for in an NPC. */
  measures(tables: P['tables'], house: House): Measures;
  /** The game's words, each with a plain sentence. */
  glossary?(tables: P['tables']): Term[];
  /** What a player may hope to be, and what leads there. */
  hopes?(tables: P['tables']): Feature;
  adjustments?: {
    offered(values: Values, tables: P['tables']): Adjustable[];
    /** Sets the value, and whatever follows from it. Without it, the value alone is set. */
    apply?(life: Life<P, House>, id: string, value: number): void;
  };
  /** What a connection could earn a finished character, under the house rule. It is applied as an adjustment is. */
  benefits?(values: Values, tables: P['tables']): Benefit[];
  /** How its characters grow after creation. */
  awards?: readonly AwardKind<P, House>[];
  /** The id of the trait that holds contacts, whom a player may name. */
  contacts?: string;
  /** The rolls that its finished characters can make. */
  play?: PlayRules<P>;
  /** What a party holds in common, for a system that has such things. */
  party?(members: readonly PartyMember<P>[]): SheetSection[];
  /** Every skill, so that a party can see which it lacks. */
  skills?(values: Values, tables: P['tables']): Skill[];
  /** Writes an actor, for a game that has a Foundry system. */
  foundry?(source: ActorSource<P>): object;
  /** Names a step that is a roll, whichever table a character made it on. No two steps share a name. */
  rollName(step: string, tables: P['tables']): string;
  /** A change to the sheet in a few words, or nothing for one that is mere bookkeeping. */
  effect(change: Change, tables: P['tables']): string | undefined;
  trend?(change: Change, tables: P['tables']): Trend | undefined;
}

/** The system as it was at a revision, if this version of Muster has that one. */
export const atRevision = (system: System, revision: unknown): System | undefined =>
  system.revision === revision ? system : system.previous && atRevision(system.previous, revision);

/** The rules that one character is pinned to, with the system as it was at their revision. */
export interface Game {
  system: System;
  rules: Rules & { pack: Pack };
}

/** The system that a pack is played by. */
export const systemFor = (system: System, pack: Pack): System => system.describedBy?.(pack) ?? system;

export function pin(given: System, houseRules: HouseValues = {}, pack: Pack = given.pack): Game {
  const system = systemFor(given, pack);
  const resolved = resolveHouseRules(system.houseRules, houseRules);
  return { system, rules: { system: system.id, revision: system.revision, houseRules: resolved, pack } };
}

/** What an `open` or `repin` entry names the game by. */
export const rulesHashOf = ({ rules }: Game): string => rulesHash(rules);
