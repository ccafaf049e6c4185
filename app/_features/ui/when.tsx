import type { ReactNode } from 'react';

const clock = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });

export function When({ at }: { at: string }): ReactNode {
  return <time dateTime={at}>{clock.format(new Date(at))}</time>;
}
