import type { System } from '@/lib/engine/system';
import { custom } from '@/lib/language/custom';
import { Refusal } from '@/lib/refusal';
import { oneOf, quoted } from '@/lib/words';
import { cepheus } from './cepheus';
import { hardnova } from './hardnova';
import { micronauts } from './micronauts';
import { novarion } from './novarion';
import { universe } from './universe';

/** The registry. Nothing else outside a system's folder names it. */
export const SYSTEMS: readonly System[] = [hardnova, universe, micronauts, novarion, cepheus, custom];

export function findSystem(id: string): System {
  const system = SYSTEMS.find((candidate) => candidate.id === id);
  if (system) return system;
  throw new Refusal(`There is no system ${quoted(id)}. Use ${oneOf(SYSTEMS.map((known) => known.id))}.`);
}
