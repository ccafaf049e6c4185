import { numberIn, textIn } from '@/lib/engine/life';
import { rowById } from '@/lib/engine/pack';
import { figure, sum } from '@/lib/kit';
import type { Weapon } from '../pack/schema';
import { stacksOf } from './loadout';
import { classOf, grantedPerks, hasPerk, perksOf, perkSources, perkTotal } from './perks';
import { bestModifier, modifierSources, SKILL, skillLevel, type Subject } from './traits';

export interface Attack {
  /** The id in `values` of what the attack is made with. */
  id: string;
  /** The ids of the other values that it is worked out from. */
  from: string[];
  /** Tells it from the character's other attacks. */
  key: string;
  /** The row that it is made with. */
  arm: Arm;
  /** It is a thing that is owned, so it uses up ammunition. */
  carried?: true;
  name: string;
  hit: number;
  /** With every bonus: `1d8+3`. */
  damage: string;
  /** Without an armour class, it hurts whatever the target wears. */
  shock?: { points: number; armourClass?: number };
  range?: Weapon['range'];
}

type Arm = Pick<Weapon, 'id' | 'name' | 'kind' | 'damage' | 'shock' | 'attributes' | 'range' | 'skill'> &
  Partial<Pick<Weapon, 'traits'>>;

function withBonus(damage: string, bonus: number): string {
  const [dice = '', fixed = '0'] = damage.split(/(?=[+-])/);
  const total = Number(fixed) + bonus;
  return total === 0 ? dice : `${dice}${total > 0 ? '+' : ''}${total}`;
}

function attackWith(
  subject: Subject,
  id: string,
  arm: Arm,
  extra: { hit?: number; damage?: number },
): Attack {
  const { values, tables } = subject;
  const attribute = bestModifier(subject, arm.attributes);
  const skill = skillLevel(subject, arm.skill) ?? -figure(tables, 'untrained-attack-penalty');
  const foci = grantedPerks(subject, 'skill-damage').filter(({ perk }) => perk.weapons === arm.kind);
  const fromFoci = foci.map(({ perk }) => skillLevel(subject, perk.skill) ?? 0);
  const bonus = attribute + sum(fromFoci) + (extra.damage ?? 0);
  return {
    id,
    from: [
      'class',
      'pairing',
      ...perkSources(subject, 'attack-bonus'),
      `skill.${arm.skill}`,
      ...modifierSources(arm.attributes),
      ...foci.flatMap(({ perk, source }) => [source, `skill.${perk.skill}`]),
      ...(arm.shock ? perkSources(subject, 'shock', 'shock-any-armour') : []),
      ...(arm.kind === 'unarmed' ? perkSources(subject, 'unarmed') : []),
    ],
    key: arm.id,
    arm,
    name: arm.name,
    hit: numberIn(values, 'attack-bonus') + skill + attribute + (extra.hit ?? 0),
    damage: withBonus(arm.damage, bonus),
    shock: arm.shock && {
      points: Math.max(0, arm.shock.points + bonus + perkTotal(subject, 'shock')),
      armourClass: hasPerk(subject, 'shock-any-armour') ? undefined : arm.shock.armourClass,
    },
    range: arm.range,
  };
}

export function weaponAttack(subject: Subject, weapon: Weapon): Attack {
  const hit = weapon.traits.includes('energy') ? figure(subject.tables, 'energy-hit-bonus') : 0;
  return attackWith(subject, `item.${weapon.id}`, weapon, { hit });
}

function sacredAttack(subject: Subject): Attack[] {
  const form = textIn(subject.values, 'sacred-weapon');
  const skill = classOf(subject)?.sacredSkill;
  if (!form || !skill) return [];
  const weapon = rowById(subject.tables['sacred-weapons'], form);
  const arm = { ...weapon, id: 'sacred-weapon', name: `Sacred weapon (${weapon.name.toLowerCase()})`, skill };
  return [
    attackWith(subject, 'sacred-weapon', arm, { hit: weapon.hitBonus, damage: skillLevel(subject, skill) }),
  ];
}

/** Punch is yet to be added to its damage and Shock. A perk's Shock counts Punch already, so it is taken off here. */
export function fistsOf(subject: Subject): Weapon {
  const fists = rowById(subject.tables.weapons, 'unarmed');
  const punch = SKILL.of(subject, fists.skill);
  const trained = perksOf(subject, 'unarmed').findLast(({ level }) => level <= punch);
  if (!trained) return fists;
  const { damage, shock } = trained;
  return { ...fists, damage, shock: shock && { ...shock, points: shock.points - punch } };
}

function unarmedAttack(subject: Subject): Attack {
  const fists = fistsOf(subject);
  return attackWith(subject, `skill.${fists.skill}`, fists, { damage: skillLevel(subject, fists.skill) });
}

/** A package may call a thing by a name of its own. */
export function nameOfGoods({ values, tables }: Subject, goods: { id: string; name: string }): string {
  const items = tables.packages.rows.find(({ id }) => id === values.package)?.items;
  return items?.find(({ ware }) => ware === goods.id)?.name ?? goods.name;
}

export function attacksOf(subject: Subject): Attack[] {
  const natural = grantedPerks(subject, 'natural-weapon').map(({ perk: { name, weapon }, key, source }) => ({
    ...weaponAttack(subject, { ...rowById(subject.tables.weapons, weapon), name }),
    id: source,
    key: `${key}/${weapon}`,
  }));
  const carried = stacksOf(subject).flatMap(({ goods }) =>
    'damage' in goods
      ? { ...weaponAttack(subject, { ...goods, name: nameOfGoods(subject, goods) }), carried: true as const }
      : [],
  );
  return [...sacredAttack(subject), ...carried, ...natural, unarmedAttack(subject)];
}
