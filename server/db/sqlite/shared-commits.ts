import type { Direct } from '../direct';

type Transact = Direct['transact'];

interface Batch {
  works: Parameters<Transact>[0][];
  committed: Promise<void>;
}

/**
 * Runs all the writes that are waiting for the connection in one transaction, so that they share one disk sync.
 * It batches only writes that are already queued. If the batch fails, each is retried alone.
 */
export function sharingCommits(transact: Transact): Transact {
  let waiting: Batch | undefined;

  function newBatch(): Batch {
    const works: Batch['works'] = [];
    const close = (): void => {
      if (waiting?.works === works) waiting = undefined;
    };
    const committed = transact(async (execute) => {
      close();
      for (const work of works) await work(execute);
    });
    // A transaction may fail before it has begun.
    return { works, committed: committed.finally(close) };
  }

  return (work) => {
    const { works, committed } = (waiting ??= newBatch());
    works.push(work);
    return committed.catch((error: unknown) => (works.length > 1 ? transact(work) : Promise.reject(error)));
  };
}
