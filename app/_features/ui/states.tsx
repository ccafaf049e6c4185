import type { ReactNode } from 'react';
import { Button, ButtonLink } from './button';

export function Loading(): ReactNode {
  return (
    <p role="status" className="eyebrow py-24 text-center">
      Reading the registry…
    </p>
  );
}

/** Keeps what follows off the screen, for a part that would push it down as it came. */
export function TallLoading(): ReactNode {
  return (
    <div className="min-h-svh">
      <Loading />
    </div>
  );
}

export function DeadEnd({
  title,
  message,
  retry,
}: {
  title: string;
  message: string;
  retry?: () => void;
}): ReactNode {
  return (
    <section className="panel mx-auto mt-8 max-w-lg space-y-4">
      <h1 className="text-2xl">{title}</h1>
      <p>{message}</p>
      <div className="flex flex-wrap gap-3">
        {retry && <Button onClick={retry}>Try again</Button>}
        <ButtonLink href="/">Go to the start page</ButtonLink>
      </div>
    </section>
  );
}

export function Empty({ children }: { children: ReactNode }): ReactNode {
  return (
    <p className="rounded-md border border-dashed border-line p-5 text-center text-sm text-dim">{children}</p>
  );
}
