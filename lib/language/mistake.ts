import type { Path } from '@/lib/packs/tree';
import { Refusal } from '@/lib/refusal';

/** Something wrong with a game file, in a GM's words. Without a path, it is wherever the reading or the life has got to. */
export class Mistake extends Refusal {
  constructor(
    message: string,
    readonly path?: Path,
  ) {
    super(message);
  }
}

export interface GameProblem {
  line: number;
  /** From the top of the file. */
  path: Path;
  message: string;
}

export const problemAtLine = ({ line, message }: GameProblem): string => `Line ${line}: ${message}`;

/** Does the work, and gives any refusal that has no place of its own this one. */
export function at<Result>(path: Path, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof Refusal) || (error instanceof Mistake && error.path)) throw error;
    throw new Mistake(error.message, path);
  }
}

const MOST_MISTAKES = 50;

/** Gathers mistakes, so that one does not hide the next. */
export class Mistakes {
  readonly all: { path: Path; message: string }[] = [];

  add(path: Path, message: string): void {
    if (this.all.length < MOST_MISTAKES) this.all.push({ path, message });
  }

  attempt<Result>(path: Path, work: () => Result): Result | undefined {
    if (this.all.length === MOST_MISTAKES) return undefined;
    try {
      return work();
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.add((error instanceof Mistake && error.path) || path, error.message);
    }
  }
}
