import type { ReactNode } from 'react';
import { lostAccess, messageOf } from '../client/api';
import { DeadEnd, Loading } from './states';

interface Query<Data> {
  data: Data | undefined;
  error: { message: string } | null;
  refetch(): unknown;
}

/** Renders a query's data once it has loaded, and keeps it on screen if a refetch fails to reach the server. */
export function Loaded<Data>({
  query,
  children,
}: {
  query: Query<Data>;
  children: (data: Data) => ReactNode;
}): ReactNode {
  if (query.data !== undefined && !lostAccess(query.error)) return children(query.data);
  if (!query.error) return <Loading />;
  return (
    <DeadEnd title="This cannot be opened" message={messageOf(query.error)} retry={() => query.refetch()} />
  );
}
