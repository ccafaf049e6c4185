import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import type { EventsView } from '@/lib/views/events';
import { useTRPC } from '../client/api';

/** A life's events and contacts. They are read afresh for each dialog, since in practice no news says when they change. */
export const useEvents = (characterId: string): UseQueryResult<EventsView, { message: string }> =>
  useQuery(useTRPC().character.events.queryOptions({ characterId }, { gcTime: 0 }));
