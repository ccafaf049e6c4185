import { lazy, Suspense, type ComponentType, type ReactNode } from 'react';
import { Button } from './button';
import { Notice } from './notice';

function Unfetched(): ReactNode {
  return (
    <Notice tone="warn" urgent>
      <p>This part of the page could not be fetched. Nothing is lost.</p>
      <Button small onClick={() => location.reload()}>
        Reload the page
      </Button>
    </Notice>
  );
}

/**
 * A component whose code is fetched when it is first drawn. The nearest `Suspense` waits for it. With `next/dynamic`, a
 * dropped connection would take the whole page down.
 */
export const awaited = <Props extends object>(
  load: () => Promise<ComponentType<Props>>,
): ComponentType<Props> => lazy(async () => ({ default: await load().catch(() => Unfetched) }));

/** An `awaited` component for which nothing else waits. */
export function deferred<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
  fallback: ReactNode = null,
): ComponentType<Props> {
  const Part = awaited(load);
  return function Deferred(props) {
    return (
      <Suspense fallback={fallback}>
        <Part {...props} />
      </Suspense>
    );
  };
}
