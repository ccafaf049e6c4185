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
 * A lazy component, which the nearest `Suspense` waits for. If its code fails to load, it shows an error in its own
 * place, where `next/dynamic` would break the whole page.
 */
export const awaited = <Props extends object>(
  load: () => Promise<ComponentType<Props>>,
): ComponentType<Props> => lazy(async () => ({ default: await load().catch(() => Unfetched) }));

/** An `awaited` component with its own `Suspense`, so that nothing else waits for it. */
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
