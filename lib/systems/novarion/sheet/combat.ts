import { numberIn } from '@/lib/engine/life';
import type { SheetContext, SheetItem } from '@/lib/engine/sheet';
import { joined, trackValue } from '@/lib/kit';
import { signed } from '@/lib/words';
import { systemStrain } from '../condition/rest';
import { attacksOf, nameOfGoods, type Attack } from '../rules/attacks';
import { SAVES } from '../rules/derived';
import { grantedPerks } from '../rules/perks';
import { ARMOUR, ARMOUR_CLASS, HIT_POINTS, TECHNIQUES } from '../rules/record';
import { modifierOf, modifierSources, skillLevel, type Subject } from '../rules/traits';

export const attackInWords = ({ hit, damage }: Attack): string => `${signed(hit)} to hit, ${damage}`;

/** Those of the numbers that the character has. */
export const numberItems = (
  { values }: Subject,
  labels: Record<string, string>,
  show = (value: number): string | number => value,
): SheetItem[] =>
  Object.entries(labels).flatMap(([id, label]) =>
    id in values ? { id, label, value: show(numberIn(values, id)) } : [],
  );

const asVital = (item: SheetItem): SheetItem => ({ ...item, vital: item.id });

export const combatItems = (subject: Subject): SheetItem[] => [
  ...HIT_POINTS.lines(subject).map(asVital),
  ...ARMOUR_CLASS.lines(subject),
  ...numberItems(subject, { 'vehicle-armour': 'Armor' }),
  ...numberItems(subject, { 'attack-bonus': 'Attack' }, signed),
  ...numberItems(subject, { effort: 'Effort', 'sunblade-effort': 'Sunblade Effort' }).map(asVital),
];

export const saveItems = (subject: Subject): SheetItem[] =>
  SAVES.flatMap(({ id, name }) =>
    numberItems(subject, { [`save.${id}`]: name }).map((item) => ({
      ...item,
      roll: { move: 'save', choices: { save: id } },
    })),
  );

export function attackItems(subject: Subject): SheetItem[] {
  if (!('attack-bonus' in subject.values)) return [];
  return attacksOf(subject).map((attack) => {
    const { id, key, from, name, shock, range } = attack;
    const note = joined(
      shock &&
        `Shock ${shock.points}/${shock.armourClass === undefined ? 'any AC' : `AC ${shock.armourClass}`}`,
      range && (range.normal === range.long ? `${range.long} m` : `${range.normal}/${range.long} m`),
    );
    const roll = { move: 'attack', choices: { weapon: key } };
    // A spreadsheet takes a leading sign for a formula.
    const cell = `To hit ${signed(attack.hit)}, ${attack.damage}`;
    return { id, from, label: name, value: attackInWords(attack), cell, note, roll };
  });
}

function activeArmourItems(subject: Subject): SheetItem[] {
  return TECHNIQUES.of(subject).flatMap(({ name, discipline, activeArmour }) => {
    if (activeArmour === undefined) return [];
    const total = activeArmour + (skillLevel(subject, discipline) ?? 0) + modifierOf(subject, 'dex');
    const from = [`skill.${discipline}`, ...modifierSources(['dex'])];
    return { id: 'techniques', from, label: name, value: `AC ${total} while active` };
  });
}

/** Strain, load, speed, and the numbers that hold only at times. */
export function conditionItems(subject: Subject, play: SheetContext['play'] = {}): SheetItem[] {
  const { values } = subject;
  const strain = systemStrain(subject);
  const outOf = (id: string, label: string, limit: string, now = numberIn(values, id)): SheetItem[] =>
    id in values ? [{ id, label, value: `${now} of ${numberIn(values, limit)}` }] : [];
  return [
    ...ARMOUR.lines(subject, (worn) => ({
      value: nameOfGoods(subject, worn),
      note: worn.kind === 'primitive' ? 'No help against firearms or TL 4 melee weapons' : undefined,
    })),
    ...outOf('strain.permanent', strain.name, 'strain.maximum', trackValue(strain, play)).map((item) => ({
      ...item,
      vital: strain.id,
    })),
    ...outOf('load.readied', 'Readied', 'load-limit.readied'),
    ...outOf('load.stowed', 'Stowed', 'load-limit.stowed'),
    ...numberItems(subject, { movement: 'Movement' }, (metres) => `${metres} m`),
    ...grantedPerks(subject, 'save-bonus').map(({ perk: { amount, when }, source }) => ({
      id: source,
      label: 'Saves',
      value: `${signed(amount)} ${when}`,
      cell: `Saves ${signed(amount)} ${when}`,
    })),
    ...activeArmourItems(subject),
  ];
}
