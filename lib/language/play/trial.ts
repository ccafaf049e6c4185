import { playAwards } from '@/lib/engine/awards';
import type { Life } from '@/lib/engine/life';
import { initialOf, type Field } from '@/lib/engine/play/fields';
import { quickMovesOf, statesOf, tracksOf } from '@/lib/engine/play/condition';
import { planMove } from '@/lib/engine/play/make';
import type { Actor, Move } from '@/lib/engine/play/move';
import type { Steps } from '@/lib/engine/prompts';
import type { System } from '@/lib/engine/system';
import { itemId } from '@/lib/kit';
import type { Choices } from '@/lib/ledger/play-entries';
import { Refusal } from '@/lib/refusal';
import type { WrittenGame } from '../game';

// Tries a game's tracks, states, changes, rolls and awards on finished lives. Faults go to its system's watcher.

/** How many lives are given an award, and how many of those are also played. */
const [AWARDED, PLAYED] = [100, 20];

/** The work allowed for formulas in play. A game with heavy ones has them tried on fewer lives. */
const BUDGET = 1_000_000;

/** Of the answers to one move. A later life goes on to others. */
const MOST_TRIES = 40;
const MOST_OWNED = 25;

/** Each option of a field, or each end of its range. */
function choicesFor(field: Field): Choices[] {
  if (field.kind === 'number') return [field.min, field.max].map((end) => ({ [field.id]: end }));
  if (field.kind !== 'one') return [];
  return field.options.map(({ id }) => ({ ...field.suggests?.[id], [field.id]: id }));
}

/** A part of a long list, and at the next turn the next part. */
function partOf<Item>(all: readonly Item[], most: number, turn: number): Item[] {
  const first = (turn % Math.ceil(all.length / most)) * most;
  return all.slice(first, first + most);
}

export class PlayTrial {
  private work = 0;
  private isPlaying = false;
  private turn = 0;

  constructor(private readonly game: WrittenGame) {}

  /** Hears of all the work of the game's formulas, and counts what is its own. */
  worked(work: number): void {
    if (this.isPlaying) this.work += work;
  }

  private tryMove(move: Move): void {
    const usual = Object.fromEntries(move.fields.map((field) => [field.id, initialOf(field)]));
    for (const choices of partOf([{}, ...move.fields.flatMap(choicesFor)], MOST_TRIES, this.turn)) {
      if (this.work > BUDGET) return;
      try {
        const { plan } = planMove([move], move.id, { ...usual, ...choices });
        for (const faces of [plan.dice.map(() => 1), plan.dice]) plan.read(faces);
      } catch (error) {
        // Either the game's own "needs", or a fault that has been reported.
        if (!(error instanceof Refusal)) throw error;
      }
    }
  }

  /** As it was made, then owning things, then with every track at its worst. */
  private tryPlay({ play: rules }: System, { values, tables, house }: Life): void {
    const { gear, changes } = this.game.play;
    const fresh: Actor = { id: 'trial', name: '', values, tables, house, texts: {}, play: {} };
    const things = gear.lists.flatMap(({ rows }) => rows);
    const owned = partOf(things, MOST_OWNED, this.turn).map(({ id }) => [itemId(id), 1]);
    const wounds = tracksOf(rules, fresh).map(({ id, start, min = 0, max = start, worst }) => [
      id,
      (worst === 'max' ? max : min) - start,
    ]);
    for (const totals of [[], ...[owned, wounds].filter(({ length }) => length > 0)]) {
      if (this.work > BUDGET) return;
      const actor = { ...fresh, play: Object.fromEntries(totals) };
      statesOf(rules, actor);
      const quick = quickMovesOf(rules, actor, []).filter((move) => changes.some(({ id }) => id === move.id));
      for (const move of [...quick, ...(rules?.sheetMoves(actor, []) ?? [])]) this.tryMove(move);
    }
  }

  /** Follows a life's own steps. Each award in turn is given, first at its usual amount and then at its most. */
  *after(system: System, life: Life): Steps {
    if (life.values.dead || this.turn === AWARDED) return;
    this.isPlaying = true;
    if (this.turn < PLAYED && this.work <= BUDGET) this.tryPlay(system, life);
    this.isPlaying = false;
    const awards = (system.awards ?? []).flatMap(({ id, amount }) =>
      [amount?.usual, amount?.max].map((size) => ({ seq: 1, award: id, amount: size ?? 1 })),
    );
    yield* playAwards(system, life, partOf(awards, 1, this.turn++));
  }
}
