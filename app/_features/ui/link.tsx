import NextLink from 'next/link';
import type { ComponentProps, ReactNode } from 'react';

/** No prefetching: every page is rendered on request, so it would cost the server much and save little time. */
export function Link(props: ComponentProps<typeof NextLink>): ReactNode {
  return <NextLink prefetch={false} {...props} />;
}
