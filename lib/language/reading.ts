import type { Ware } from '@/lib/engine/prompts/shop';
import type { WriteField } from '@/lib/engine/prompts/write';
import type { Path } from '@/lib/packs/tree';
import type { Setting } from './formula';
import type { Gains } from './gains';
import type { Mistakes } from './mistake';
import type { Scope } from './model';
import type { Part } from './parts';
import type { Step } from './run';

/** A shop, as play opens it again. */
export interface GameShop {
  name: string;
  coin: string;
  coins: string;
  wares(scope: Scope): Ware[];
}

/** What the steps of a game share while they are read. */
export interface Reading extends Required<Omit<Setting, 'mentions'>> {
  mistakes: Mistakes;
  gains: Gains;
  /** The dice of a check that names none. */
  dice?: Part;
  /** Reads a list of steps, or one. */
  steps(part: Part | undefined): Step;
  /** Every step and option, by its place, with words for it. */
  places: Map<Path, string>;
  /** The title of each id that step ids are made of. */
  titles: Map<string, string>;
  /** Each shop, by the id of its title. */
  shops: Map<string, GameShop>;
  /** What players are asked to write, by id. */
  writings: Map<string, WriteField>;
  /** Says that a formula reads its words from a column, so that every cell of that column is checked with `read`. */
  checkCells(formula: Part, read: (text: string) => unknown): void;
  /** Work that must wait until every step has been read. */
  later(path: Path, work: () => void): void;
}
