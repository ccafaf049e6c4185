import { dictionary } from '@/lib/engine/life';
import type { Amounts } from '@/lib/engine/prompts/amounts';
import { MOST_OF_A_WARE } from '@/lib/engine/prompts/shop';
import { cashOf, rowIdOf, thingsOf, trackValue, type Thing, type Track } from '@/lib/kit';
import type { Value, Values } from '@/lib/ledger/file';
import { GAME_LIMITS } from '@/lib/limits';
import type { WrittenGame } from '../game';
import { problemAtLine } from '../mistake';
import { Scope, type Formula } from '../model';
import { faultOf, type Watcher } from '../run';
import { gearRules, listFor } from './gear';

interface Played {
  values: Values;
  play: Amounts;
  house?: Scope['house'];
}

const copyOf = (values: Values): Values => Object.assign(dictionary<Value>(), values);

/** A finished character as formulas in play see it: with what it owns now, and its tracks at their present values. */
export class Present {
  readonly things: Thing[];
  readonly tracks: Track[] = [];
  /** Of the tracks that could not be worked out. */
  readonly faults: string[] = [];
  /** The sheet, with its present money and gear. */
  readonly owning: Values;
  /** The same with every track at its start, and at its present value. */
  private readonly full: Values;
  private readonly values: Values;

  constructor(
    readonly game: WrittenGame,
    private readonly played: Played,
    readonly watcher?: Watcher,
  ) {
    const { gear, tracks } = game.play;
    const [rules, owner] = [gearRules(gear), { ...played, tables: {} }];
    this.things = thingsOf(rules, owner);
    this.owning = copyOf(played.values);
    if (gear.money) this.owning[gear.money.id] = cashOf(rules, owner);
    for (const list of gear.lists)
      this.owning[list.id] = listed(this.things.filter(({ id }) => listFor(gear, rowIdOf(id)) === list));

    [this.full, this.values] = [copyOf(this.owning), copyOf(this.owning)];
    for (const { row, track } of tracks) {
      const work: Formula<void> = (scope) => {
        const found = track(scope);
        this.tracks.push(found);
        this.full[String(row.valueId)] = found.start;
        this.values[String(row.valueId)] = trackValue(found, played.play);
      };
      // A maximum follows from the sheet, so that one wound does not shrink another track.
      this.attempt(work, (fault) => void this.faults.push(fault), new Scope(this.owning, played.house));
    }
  }

  scope(): Scope {
    return Object.assign(new Scope(this.values, this.played.house), { full: this.full });
  }

  /** At a fault, `instead` gets a sentence with its line. */
  attempt<Result>(work: Formula<Result>, instead: (fault: string) => Result, scope = this.scope()): Result {
    try {
      return work(scope);
    } catch (error) {
      const host = { lineOf: this.game.file.source.lineOf, watcher: this.watcher };
      return instead(problemAtLine(faultOf(error, scope, host)));
    } finally {
      this.watcher?.worked?.(scope.work);
    }
  }
}

/** A list has a limit, so a heap of one thing is cut short, and never crowds out another. */
function listed(things: readonly Thing[]): string[] {
  let room = GAME_LIMITS.list - things.length;
  return things.flatMap(({ id, count }) => {
    const spare = Math.min(room, count - 1, MOST_OF_A_WARE - 1);
    room -= spare;
    return Array<string>(1 + spare).fill(String(rowIdOf(id)));
  });
}
