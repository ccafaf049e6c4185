import { numberIn } from '@/lib/engine/life';
import type { ActorSource } from '@/lib/engine/system';
import { figure, trackValue } from '@/lib/kit';
import { systemStrain } from '../condition/rest';
import { hitPoints } from '../condition/wounds';
import { EXPERT, FREE, PSYCHIC, TRAINING } from '../levels/points';
import { levelOf, nextLevelXp, xpFor } from '../levels/table';
import type { NovarionPack } from '../pack/schema';
import { ATTRIBUTES, type Attribute } from '../pack/schema/parts';
import { gearOf } from '../rules/gear';
import { classOf, heldFoci, perksOf } from '../rules/perks';
import { CAREERS } from '../rules/record';
import { modifierOf, polityOf, scoreOf, type Subject } from '../rules/traits';
import { className } from '../sheet';
import { gearItems } from './gear';
import { committedEffort, cyberwareItems, featureItems, powerItems, skillItems } from './items';

// Written against the schema of the Foundry system `swnr` 2.3, which works out modifiers, saves, AC and load itself.

function statOf(subject: Subject, id: Attribute): object {
  const base = scoreOf(subject, id);
  const plain = subject.tables.modifiers.rows.findLast(({ from }) => from <= base)?.modifier ?? 0;
  return { base, bonus: Math.max(0, modifierOf(subject, id) - plain), boost: 0, temp: 0 };
}

export function foundry(given: ActorSource<NovarionPack>): object {
  const source = { ...given, id: '', texts: {}, play: given.play ?? {} };
  const { name, values, tables, play, biography } = source;
  const [health, strain, gear] = [hitPoints(source), systemStrain(source), gearOf(source)];
  const [level, attack] = [levelOf(source), numberIn(values, 'attack-bonus')];
  const toughness = classOf(source)?.hitPoints;
  const foci = heldFoci(source).map(({ focus }) => focus);
  return {
    name,
    type: 'character',
    system: {
      stats: Object.fromEntries(ATTRIBUTES.map((id) => [id, statOf(source, id)])),
      health: { value: trackValue(health, play), max: health.max },
      health_max_modified: level,
      hitDie: `d${figure(tables, 'hit-die')}${toughness ? `+${toughness}` : ''}`,
      level: { value: level, exp: numberIn(values, 'xp'), expToLevel: nextLevelXp(source) ?? xpFor(level) },
      class: className(source),
      background: [...new Set(CAREERS.of(source).map((calling) => calling.name))].join(', '),
      homeworld: polityOf(source).name,
      species: foci.find(({ use }) => use === 'origin')?.name ?? 'Human',
      biography,
      ab: attack,
      meleeAb: attack,
      baseAc: Math.max(
        figure(tables, 'base-armour-class'),
        ...perksOf(source, 'armour-class').map(({ base }) => base),
      ),
      // Foundry takes the implants' strain off the maximum.
      systemStrain: { value: trackValue(strain, play) - (strain.min ?? 0), permanent: 0 },
      ...committedEffort(source),
      credits: { carriedBase: Math.max(0, gear.cash) },
      speed: gear.loadout.metres,
      unspentSkillPoints: numberIn(values, FREE) + numberIn(values, EXPERT),
      unspentPsySkillPoints: numberIn(values, PSYCHIC) + numberIn(values, TRAINING),
      tweak: { advInit: foci.some(({ id }) => id === 'alert') },
    },
    items: [
      ...skillItems(source),
      ...featureItems(source),
      ...powerItems(source),
      ...gearItems(source, gear),
      ...cyberwareItems(source),
    ],
    effects: [],
  };
}
