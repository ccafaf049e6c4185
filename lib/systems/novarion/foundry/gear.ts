import { listIn, numberIn, textIn } from '@/lib/engine/life';
import { rowById } from '@/lib/engine/pack';
import { figure } from '@/lib/kit';
import type { Weapon } from '../pack/schema';
import { fistsOf, nameOfGoods } from '../rules/attacks';
import { bundleOf, isArmour, loadoutOf, stacksOf } from '../rules/loadout';
import { classOf, perksOf } from '../rules/perks';
import { SKILL, type Subject } from '../rules/traits';
import { idFor, item, type Item } from './items';

type Arm = Pick<Weapon, 'kind' | 'skill' | 'damage' | 'shock' | 'attributes' | 'range' | 'magazine'> &
  Partial<Pick<Weapon, 'traits'>>;

/** Foundry adds the attribute and the skill itself, so these are the weapon's own figures. */
function armFields(subject: Subject, arm: Arm, skilled = false): object {
  const { kind, skill, damage, shock, attributes, range, magazine = 0, traits = [] } = arm;
  const energy = traits.includes('energy');
  const boosted =
    skilled || perksOf(subject, 'skill-damage').some((perk) => perk.weapons === kind && perk.skill === skill);
  return {
    damage,
    stat: attributes[0],
    ...(attributes[1] && { secondStat: attributes[1] }),
    skill: idFor(`skill.${skill}`),
    ab: energy ? figure(subject.tables, 'energy-hit-bonus') : 0,
    ...(shock && { shock: { dmg: String(shock.points), ac: shock.armourClass } }),
    ...(range && { range: { normal: range.normal, max: range.long } }),
    ammo: {
      type: magazine === 0 ? 'none' : energy ? 'typeAPower' : 'ammo',
      max: magazine,
      value: magazine,
      burst: traits.includes('burst'),
      longReload: traits.includes('slow-reload'),
    },
    isMelee: kind !== 'ranged',
    skillBoostsDamage: boosted,
    skillBoostsShock: boosted,
  };
}

const WEIGHTLESS = { quantity: 1, encumbrance: 0, location: 'readied' };

/** What the character fights with but does not carry. */
function innateWeapons(subject: Subject): Item[] {
  const { values, tables } = subject;
  const innate = (key: string, name: string, fields: object): Item =>
    item(key, 'weapon', name, { ...WEIGHTLESS, ...fields });
  const fists = fistsOf(subject);
  const items = [
    innate('unarmed', fists.name, armFields(subject, fists, SKILL.has(subject, fists.skill))),
    ...perksOf(subject, 'natural-weapon').map(({ name, weapon }, place) =>
      innate(`natural.${place}`, name, armFields(subject, rowById(tables.weapons, weapon))),
    ),
  ];
  const [form, skill] = [textIn(values, 'sacred-weapon'), classOf(subject)?.sacredSkill];
  if (!form || !skill) return items;
  const sacred = rowById(tables['sacred-weapons'], form);
  const fields = { ...armFields(subject, { ...sacred, skill }, true), ab: sacred.hitBonus };
  return [...items, innate('sacred-weapon', `Sacred weapon (${sacred.name.toLowerCase()})`, fields)];
}

/** Muster readies one of a stack and stows the rest. Foundry has one place for an item, so such a stack is two. */
export function gearItems(subject: Subject): Item[] {
  const { values, tables } = subject;
  const { armour, shield, readied } = loadoutOf(subject);
  const carried = stacksOf(subject).flatMap(({ goods, count }) => {
    const other = numberIn(values, `built-in.${goods.id}`);
    const ready = readied.includes(goods.id) ? 1 : 0;
    const places = Object.entries({ readied: ready, stowed: count - other - ready, other });
    return places.flatMap(([location, quantity]) => {
      if (quantity <= 0) return [];
      const made = (type: string, fields: object): Item =>
        item(`item.${goods.id}.${location}`, type, nameOfGoods(subject, goods), {
          quantity,
          location,
          encumbrance: goods.load,
          cost: goods.cost ?? 0,
          tl: goods.techLevel,
          ...fields,
        });
      if ('damage' in goods) return made('weapon', armFields(subject, goods));
      if (!isArmour(goods))
        return made('item', { bundle: { bundled: bundleOf(goods) > 1, amount: bundleOf(goods) } });
      return made('armor', {
        ac: goods.armourClass,
        use: location === 'readied' && (goods === armour || goods === shield),
        shield: goods.shield,
        shieldACBonus: goods.shield ? figure(tables, 'shield-bonus') : 0,
      });
    });
  });
  const keepsakes = listIn(values, 'possessions').map((name, place) =>
    item(`possession.${place}`, 'item', name, { ...WEIGHTLESS, location: 'other' }),
  );
  return [...carried, ...innateWeapons(subject), ...keepsakes];
}
