import type { System } from '@/lib/engine/system';
import example from './example.text';
import { customSystem, soundGame } from './load';

/** A GM's own game. Each pack describes a system of its own, and until there is one, this plays the example. */
export const custom: System = customSystem(soundGame(example));
