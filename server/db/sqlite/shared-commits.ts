import type { Direct } from '../direct';

type Transact = Direct['transact'];

interface Group {
  works: Parameters<Transact>[0][];
  committed: Promise<void>;
}

/**
 * Puts all the work that waits for the connection into one transaction, so that a crowd waits for the disk once.
 * Nobody waits for company. If a group fails, each of its works runs again alone, to an end of its own.
 */
export function sharingCommits(transact: Transact): Transact {
  let waiting: Group | undefined;

  function newGroup(): Group {
    const works: Group['works'] = [];
    const close = (): void => {
      if (waiting?.works === works) waiting = undefined;
    };
    const committed = transact(async (change) => {
      close();
      for (const work of works) await work(change);
    });
    // A transaction may fail before it has begun.
    return { works, committed: committed.finally(close) };
  }

  return (work) => {
    const { works, committed } = (waiting ??= newGroup());
    works.push(work);
    return committed.catch((error: unknown) => (works.length > 1 ? transact(work) : Promise.reject(error)));
  };
}
