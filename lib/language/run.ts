import type { Life } from '@/lib/engine/life';
import type { Prompt, Steps } from '@/lib/engine/prompts';
import { sum } from '@/lib/kit';
import { GAME_LIMITS } from '@/lib/limits';
import type { Path } from '@/lib/packs/tree';
import { Refusal } from '@/lib/refusal';
import { counted } from '@/lib/words';
import { Mistake, problemAtLine, type GameProblem } from './mistake';
import { Scope, type Formula } from './model';

/**
 * Looks ahead, on a copy of a run, for the id of the roll that some steps would surely begin with. Null if they would do
 * nothing that bears on what follows them.
 */
export type Ahead = (run: Run) => string | null | undefined;

/** One step of a game, or several. It returns steps of the engine's only if it may ask for something. */
export interface Step {
  /** `next` looks at what follows, for a choice that can be made and rolled in one press. */
  run(run: Run, next?: Ahead): Steps | void;
  firstRoll?: Ahead;
}

/** Hears what automatic play meets, for the check of a game. */
export interface Watcher {
  /** The `path` of a step, an option or a row. */
  reach?(path: Path): void;
  fault?(problem: GameProblem): void;
  /** The work that a formula in play or on a sheet has taken. */
  worked?(work: number): void;
}

export interface Host {
  lineOf(path: Path): number;
  watcher?: Watcher;
}

/** Thrown to end a life early. It is no `Error`, which would be slow to make. */
export const DEATH = Symbol('death');

const LONGEST_STEP_ID = 200;

/** What it takes to put a prompt and to copy a run, beside the work that has a limit. */
const OVERHEAD = { prompt: 50, option: 10, aside: 20 };

/** The step at which a life waits for its game to be mended. No step that a game writes can have two hyphens together. */
export const FAULT_STEP = 'game--fault';

/** Words the refusal that a formula or a step has met. Any other error is Muster's own. */
export function faultOf(error: unknown, scope: Scope, host: Host): GameProblem {
  if (!(error instanceof Refusal)) throw error;
  const path = (error instanceof Mistake && error.path) || scope.at;
  const problem = { line: host.lineOf(path), path, message: error.message };
  host.watcher?.fault?.(problem);
  return problem;
}

const tooMuch = (most: number, things: string): Mistake =>
  new Mistake(`A life has at most ${counted(most, things, things)}.`);

/** A life, or an award, being played by a game's steps. */
export class Run extends Scope {
  /** What the ids of its steps begin with: "term/2/". */
  prefix: string;
  /** The id of the innermost repeat. A step that shares it is that round's own, and adds nothing to the prefix. */
  loop?: string;
  /** How often each line of story has been told. */
  readonly told = new Map<object, number>();
  private readonly asked = new Set<string>();
  private lifeWork = 0;
  private shownWork = 0;
  private storyLength: number;
  /** The work allowed for what is shown of each option of the latest prompt. */
  private allowance: number = GAME_LIMITS.work;
  private readonly isAside: boolean = false;

  constructor(
    readonly life: Life,
    readonly host: Host,
    /** What an award's step ids begin with. */
    readonly root = '',
  ) {
    super(life.values, life.house);
    this.prefix = root;
    this.storyLength = root
      ? sum(life.story.flatMap(({ sentences }) => sentences.map(({ length }) => length)))
      : 0;
  }

  /** The id that a step would have if it were asked now. One that has been asked before is numbered. */
  nextId(id: string): string {
    const first = id === this.loop ? this.prefix.slice(0, -1) : this.prefix + id;
    let step = first;
    for (let time = 2; this.asked.has(step); time++) {
      if (time % 8 === 0) this.spend(1);
      step = `${first}-${time}`;
    }
    return step;
  }

  /** Takes the id for a prompt that is about to be put. */
  ask(id: string, options = 1): string {
    const step = this.nextId(id);
    if (step.length > LONGEST_STEP_ID)
      throw new Mistake('This is within too many repeats with long names. Give them a short id.');
    if (this.asked.add(step).size > GAME_LIMITS.prompts)
      throw tooMuch(GAME_LIMITS.prompts, 'rolls and choices');
    const most = this.root ? GAME_LIMITS.work : GAME_LIMITS.lifeWork;
    if ((this.lifeWork += this.work) > most) throw tooMuch(most, 'steps taken and things looked at');
    this.life.spend(this.work + OVERHEAD.prompt + OVERHEAD.option * options);
    this.work = 0;
    this.allowance = Math.min(GAME_LIMITS.work, Math.floor(GAME_LIMITS.lifeWork / options));
    return step;
  }

  reach(path: Path): void {
    this.at = path;
    this.spend(1);
    this.host.watcher?.reach?.(path);
    if (this.life.changes.length > GAME_LIMITS.changes)
      throw tooMuch(GAME_LIMITS.changes, 'changes to its sheet');
    if (this.life.story.length > GAME_LIMITS.passages) throw tooMuch(GAME_LIMITS.passages, 'chapters');
  }

  tell(line: string): void {
    if ((this.storyLength += line.length) > GAME_LIMITS.story)
      throw tooMuch(GAME_LIMITS.story, 'characters of story');
    this.life.tell(line);
  }

  /**
   * Works out something that is only shown, such as odds, on a copy that leaves the life as it is. A fault there stops
   * nothing, and `instead` gets its words.
   */
  aside<Result>(work: (run: Run) => Result, instead: (fault: string) => Result): Result {
    const apart = this.isAside || {
      names: new Map(this.names),
      work: 0,
      most: this.allowance,
      isAside: true,
    };
    const copy: Run = apart === true ? this : Object.assign(Object.create(Run.prototype), this, apart);
    try {
      if (this.shownWork > GAME_LIMITS.shownWork)
        throw tooMuch(GAME_LIMITS.shownWork, 'things looked at for what its choices show');
      return work(copy);
    } catch (error) {
      return instead(problemAtLine(faultOf(error, copy, this.host)));
    } finally {
      if (copy !== this) {
        const spent = copy.work + OVERHEAD.aside + (this.names.size >> 3);
        this.shownWork += spent;
        this.life.spend(spent);
      }
    }
  }

  /** For what a player may ask to see again and again, which must not use up the life's allowance. */
  uncounted<Result>(work: () => Result): Result {
    const before = this.shownWork;
    const result = work();
    this.shownWork = before;
    return result;
  }

  /** Words that are only shown. */
  shown(formula: Formula<string>, it = this.it): string {
    return this.aside((run) => run.about(it, formula), String);
  }

  /** Plays steps to their end, or to a death. At a fault, the life waits on a prompt that has no answer. */
  *play(step: Step): Steps {
    try {
      const steps = step.run(this);
      if (steps) yield* steps;
    } catch (error) {
      if (error === DEATH) return;
      const help = problemAtLine(faultOf(error, this, this.host));
      const waiting: Prompt = {
        kind: 'pick',
        step: this.root + FAULT_STEP,
        title: 'A fault in the game',
        help,
        options: [],
        fault: true,
      };
      yield waiting;
      throw new Error('A fault was answered');
    } finally {
      this.life.spend(this.work);
    }
  }
}
