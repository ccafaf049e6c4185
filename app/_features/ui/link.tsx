import NextLink from 'next/link';
import type { ComponentProps, ReactNode } from 'react';

/** Every page is rendered on request, so fetching each link in view would cost the server much and save a tap little. */
export function Link(props: ComponentProps<typeof NextLink>): ReactNode {
  return <NextLink prefetch={false} {...props} />;
}
