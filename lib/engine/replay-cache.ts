import { advance, withAdjustments, type Progress, type Replay, type Standing } from './replay';

const holdsAllOf = <V>(later: ReadonlyMap<string, V>, earlier: ReadonlyMap<string, V>): boolean =>
  later === earlier || [...earlier].every(([id, entry]) => later.get(id) === entry);

/** Whether `later` only adds rolls and answers, so that its life passes through that of `earlier`. */
const continues = (later: Standing, earlier: Standing): boolean =>
  later.game === earlier.game &&
  later.growth === earlier.growth &&
  holdsAllOf(later.rolls, earlier.rolls) &&
  holdsAllOf(later.answers, earlier.answers);

/**
 * Gives what `replay` gives, for the states of one character. It remembers each result, and keeps the latest run of the
 * procedure, so that a new roll or answer costs one step and not a whole life.
 */
export class ReplayCache {
  readonly #results = new WeakMap<Standing, Replay>();
  /** The results whose run has gone on since, and changed the life that their prompt reads. */
  readonly #passed = new WeakSet<Replay>();
  #latest?: { standing: Standing; progress: Progress; result: Replay };

  /** Whether `recall` can do without running the procedure from its start. */
  isCheap(standing: Standing): boolean {
    return this.#results.has(standing) || (!!this.#latest && continues(standing, this.#latest.standing));
  }

  /** As `get`, but cheap for a state that the life has gone on from. The price is that its prompt is not for drawing. */
  recall(standing: Standing): Replay {
    return this.#results.get(standing) ?? this.get(standing);
  }

  get(standing: Standing): Replay {
    const known = this.#results.get(standing);
    if (known && !this.#passed.has(known)) return known;
    const base = standing.growth?.base && this.get(standing.growth.base);
    if (base?.prompt) return base;

    const from = this.#latest && continues(standing, this.#latest.standing) ? this.#latest : undefined;
    // A run can be resumed only once, even if that throws.
    this.#latest = undefined;
    if (from?.result.prompt) this.#passed.add(from.result);

    const progress = advance(standing, base, from?.progress);
    const result = withAdjustments(standing, progress, base, from);
    this.#latest = { standing, progress, result };
    this.#results.set(standing, result);
    return result;
  }
}
