import { textIn } from '@/lib/engine/life';
import { rowById } from '@/lib/engine/pack';
import { figure, withNames } from '@/lib/kit';
import { LOOSE } from '../condition/ammunition';
import type { Weapon } from '../pack/schema';
import { fistsOf } from '../rules/attacks';
import type { CarriedThing, Gear } from '../rules/gear';
import { isArmour } from '../rules/loadout';
import { classOf, perksOf } from '../rules/perks';
import { modifierOf, SKILL, type Subject } from '../rules/traits';
import { shotsLeft, usesOf } from './ammunition';
import { idFor, item, type Item, type Source } from './items';

type Arm = Pick<Weapon, 'kind' | 'skill' | 'damage' | 'shock' | 'attributes' | 'range' | 'magazine'> &
  Partial<Pick<Weapon, 'traits'>>;

const ammoTypeOf = ({ magazine, traits }: Arm): string =>
  !magazine ? 'none' : traits?.includes('energy') ? 'typeAPower' : 'ammo';

/** Foundry takes the better of two attributes, so of a longer list it gets the character's best. */
const bestTwo = (subject: Subject, { attributes }: Arm): Arm['attributes'] =>
  attributes.length > 2
    ? attributes.toSorted((a, b) => modifierOf(subject, b) - modifierOf(subject, a))
    : attributes;

/** Foundry adds the attribute and the skill itself, so these are the weapon's own figures. */
function armFields(subject: Subject, arm: Arm, skilled = false, loaded?: object): object {
  const { kind, skill, damage, shock, range, magazine = 0, traits = [] } = arm;
  const attributes = bestTwo(subject, arm);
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
      type: ammoTypeOf(arm),
      max: magazine,
      value: magazine,
      burst: traits.includes('burst'),
      longReload: traits.includes('slow-reload'),
      ...loaded,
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

interface Stack {
  key: string;
  thing: CarriedThing;
  location: string;
  quantity: number;
}

/** Muster readies one of a stack and stows the rest. Foundry has one place for an item, so such a stack is two. */
function stacksOf(thing: CarriedThing): Stack[] {
  const { id, goods, load, count, readied, stowed = 0, builtIn } = thing;
  const places =
    load === undefined
      ? { other: id === LOOSE.id ? 1 : count }
      : { readied: Number(!!readied), stowed, other: builtIn };
  return Object.entries(places).flatMap(([location, quantity]) =>
    quantity > 0 ? { key: `${goods ? `item.${goods.id}` : id}.${location}`, thing, location, quantity } : [],
  );
}

export function gearItems(source: Source, { things, loadout }: Gear): Item[] {
  const stacks = things.flatMap(stacksOf);
  const carried = stacks.map((stack) => {
    const { key, thing, location, quantity } = stack;
    const { goods, load = 0, bundle = 1 } = thing;
    const made = (type: string, fields: object): Item =>
      item(key, type, withNames(thing.name, source.names), {
        quantity,
        location,
        encumbrance: load,
        ...(goods && { cost: goods.cost ?? 0, tl: goods.techLevel }),
        ...fields,
      });
    if (goods && 'damage' in goods) {
      // Muster counts the shots of one weapon of a kind: the one that is nearest to hand.
      const inUse = stacks.find((each) => each.thing === thing) === stack;
      const supplies = stacks.filter((each) => usesOf(each.thing)?.ammo === ammoTypeOf(goods));
      const supply = supplies.toSorted((a, b) => b.quantity - a.quantity)[0];
      const loaded = {
        ...(inUse && { value: shotsLeft(source, goods.id) ?? 0 }),
        ...(supply && { current: idFor(supply.key) }),
      };
      return made('weapon', armFields(source, goods, false, loaded));
    }
    if (!goods || !isArmour(goods))
      return made('item', { bundle: { bundled: bundle > 1, amount: bundle }, uses: usesOf(thing) });
    return made('armor', {
      ac: goods.armourClass,
      use: location === 'readied' && (goods === loadout.armour || goods === loadout.shield),
      shield: goods.shield,
      shieldACBonus: goods.shield ? figure(source.tables, 'shield-bonus') : 0,
    });
  });
  return [...carried, ...innateWeapons(source)];
}
