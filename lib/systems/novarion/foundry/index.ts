import { numberIn } from '@/lib/engine/life';
import type { ActorSource } from '@/lib/engine/system';
import { figure } from '@/lib/kit';
import type { NovarionPack } from '../pack/schema';
import { ATTRIBUTES, type Attribute } from '../pack/schema/parts';
import { classOf, heldFoci, perksOf } from '../rules/perks';
import { CAREERS } from '../rules/record';
import { modifierOf, polityOf, scoreOf, type Subject } from '../rules/traits';
import { className } from '../sheet';
import { gearItems } from './gear';
import { cyberwareItems, featureItems, powerItems, skillItems } from './items';

// Written against the schema of the Foundry system `swnr` 2.3.0, which works out modifiers, saves, AC and load itself.

function statOf(subject: Subject, id: Attribute): object {
  const base = scoreOf(subject, id);
  const plain = subject.tables.modifiers.rows.findLast(({ from }) => from <= base)?.modifier ?? 0;
  return { base, bonus: Math.max(0, modifierOf(subject, id) - plain), boost: 0, temp: 0 };
}

const FIRST_LEVEL_XP = 3;

export function foundry(source: ActorSource<NovarionPack>): object {
  const { name, values, tables, biography } = source;
  const [hitPoints, attack] = [numberIn(values, 'hit-points'), numberIn(values, 'attack-bonus')];
  const toughness = classOf(source)?.hitPoints;
  const foci = heldFoci(source).map(({ focus }) => focus);
  return {
    name,
    type: 'character',
    system: {
      stats: Object.fromEntries(ATTRIBUTES.map((id) => [id, statOf(source, id)])),
      health: { value: hitPoints, max: hitPoints },
      health_max_modified: 1,
      hitDie: `d${figure(tables, 'hit-die')}${toughness ? `+${toughness}` : ''}`,
      level: { value: numberIn(values, 'level'), exp: numberIn(values, 'xp'), expToLevel: FIRST_LEVEL_XP },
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
      systemStrain: { value: 0, permanent: 0 },
      credits: { carriedBase: numberIn(values, 'credits-left') },
      speed: tables.movement.rows[0]?.metres,
      unspentSkillPoints: 0,
      unspentPsySkillPoints: 0,
      tweak: { advInit: foci.some(({ id }) => id === 'alert') },
    },
    items: [
      ...skillItems(source),
      ...featureItems(source),
      ...powerItems(source),
      ...gearItems(source),
      ...cyberwareItems(source),
    ],
    effects: [],
  };
}
