import { named } from '@/lib/kit';
import type { EffortCost, Technique } from '../pack/schema';
import { MASTERED, TECHNIQUES } from './record';
import type { Subject } from './traits';

/** The techniques of the book, by how long a use commits a point of Effort. */
const BY_COST: Record<EffortCost, string> = {
  active: `Metamorph; Cloak Powers; Neural Trap; Concert of Minds; Prophecy; Kinetic Transversal; Telekinetic Armory;
    Telekinetic Flight; Spatial Awareness; Stutterjump`,
  scene: `Remote Repair; Invincible Stand; Teratic Overload; Mindtracing; Metadimensional Friction; Intuitive Response;
    Cursed Luck; Forced Outcome; Telekinetic Manipulation; Pressure Field; Slip Field; Thermokinesis;
    Reactive Telekinesis; Tangible Force Construct; Telekinetic Ram; Facile Mind; Suppress Cognition;
    Personal Apportation`,
  day: `Psychic Succor; Organic Purification Protocols; Tissue Integrity Field; Holistic Optimization Patterning;
    Psychic Static; Suspended Manifestation; Surge Momentum; Oracle; Sense the Need; Terminal Reflection;
    Alternate Outcome; Destiny’s Shield; Anguished Vision; Not My Time; Impact Sump; Force Puppetry;
    Telepathic Contact; Reflex Response; Telepathic Assault; Memory Editing; Burdened Apportation;
    Perceptive Dislocation; Rift Reduplication; Deep Intrusion; Offensive Apportation`,
  none: `Mastered Succor; Major Organ Restoration; Accelerated Succor; Quintessential Reconstruction;
    Psychic Refinement; Synthetic Adaptation; Psychic Tutelage; Flawless Mastery; Impervious Pavis of Will;
    Telekinetic Expertise; Transmit Thought; Far Thought; Unity of Thought; Proficient Apportation;
    Spatial Synchrony Mandala; Effortless Apportation`,
};

const COSTS = new Map(
  Object.entries(BY_COST).flatMap(([cost, names]) =>
    names.split(/;\s+/).map((name) => [named(name).id, cost as EffortCost] as const),
  ),
);

/** For a core technique, the one whose cost replaces its own. */
const EASED_BY = new Map([
  ['psychic-succor', 'mastered-succor'],
  ['telekinetic-manipulation', 'telekinetic-expertise'],
  ['telepathic-contact', 'facile-mind'],
  ['personal-apportation', 'effortless-apportation'],
]);

/** A technique's own cost. It is undefined for a GM's technique that names none. */
export const effortCostOf = ({ id, effort }: Technique): EffortCost | undefined => effort ?? COSTS.get(id);

/** What it costs this character, whose other techniques may make it cheaper. */
export function effortCostFor(subject: Subject, technique: Technique): EffortCost | undefined {
  if (MASTERED.of(subject)?.id === technique.id) return 'none';
  const easier = TECHNIQUES.of(subject).find(({ id }) => id === EASED_BY.get(technique.id));
  return effortCostOf(easier ?? technique);
}
