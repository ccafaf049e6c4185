import { notFound } from 'next/navigation';
import type { System } from '@/lib/engine/system';
import { SYSTEMS } from '@/lib/systems';

/** The system that a page's URL names, or a 404. */
export const requireSystem = (id: string): System => SYSTEMS.find((system) => system.id === id) ?? notFound();
