import { listIn, textIn } from '@/lib/engine/life';
import type { SheetSection } from '@/lib/engine/sheet';
import { LIMITS } from '@/lib/limits';
import { levelOf } from '../levels/table';
import type { Attribute, Perk } from '../pack/schema';
import { ATTRIBUTES } from '../pack/schema/parts';
import { EFFORT_ATTRIBUTES, SACRED_ATTRIBUTES, SAVES } from '../rules/derived';
import { CONTACT } from '../rules/holdings';
import { stacksOf } from '../rules/loadout';
import { classOf, perkSources } from '../rules/perks';
import { disciplinesOf, modifierSources, type Subject } from '../rules/traits';

const CLASS_IDS = ['class', 'pairing'];

function loadSources(subject: Subject): Record<string, string[]> {
  const carried = stacksOf(subject)
    .filter(({ goods }) => goods.load > 0)
    .map(({ goods }) => goods.id);
  const items = (ids: readonly string[]): string[] => ['attribute.str', ...ids.map((id) => `item.${id}`)];
  const readied = listIn(subject.values, 'readied');
  return {
    'load.readied': items(carried.filter((id) => readied.includes(id))),
    'load.stowed': items(carried),
    movement: ['load.readied', 'load.stowed', ...items(carried)],
  };
}

/** For the id of each value on the sheet that is worked out, the ids of those that it comes from. */
function sourcesOf(subject: Subject): Record<string, string[]> {
  const { values, tables } = subject;
  const perks = (...types: Perk['type'][]): string[] => perkSources(subject, ...types);
  const modifiers = (...ids: Attribute[]): string[] => modifierSources(ids);
  const skills = (ids: readonly (string | undefined)[]): string[] => ids.map((id) => `skill.${id}`);
  const worn = ['armour', 'shield'].map((id) => `item.${textIn(values, id)}`);
  const level = levelOf(subject) > 1 ? ['level'] : [];
  return {
    ...Object.fromEntries(ATTRIBUTES.map((id) => [`attribute.${id}`, [`modifier-bonus.${id}`]])),
    ...Object.fromEntries(
      SAVES.map(({ id, attributes }) => [`save.${id}`, [...level, ...modifiers(...attributes)]]),
    ),
    ...Object.fromEntries(CONTACT.held(subject).map(([{ id }]) => [`contact.${id}`, [`favor.${id}`]])),
    ...loadSources(subject),
    class: CLASS_IDS,
    level: [...CLASS_IDS, 'xp'],
    'hit-points': [...CLASS_IDS, ...modifiers('con'), ...perks('hit-points', 'full-hit-die', 'vehicle')],
    'attack-bonus': [...CLASS_IDS, ...level, ...perks('attack-bonus')],
    'armour-class': [...modifiers('dex'), ...worn, ...perks('armour-class', 'vehicle')],
    armour: worn.slice(0, 1),
    effort: [
      ...skills(disciplinesOf(subject)),
      ...(disciplinesOf(subject).length > 0 ? modifiers(...EFFORT_ATTRIBUTES) : []),
      ...perks('effort', 'power'),
    ],
    'sunblade-effort': [...skills([classOf(subject)?.sacredSkill]), ...modifiers(...SACRED_ATTRIBUTES)],
    'strain.permanent': ['cyberware', 'attribute.con'],
    'extra-languages': skills(tables.skills.rows.filter((row) => row.teachesLanguages).map(({ id }) => id)),
    'credits-left': ['credits'],
  };
}

/** Gives each item the values behind it: those that the character has, and no more than can be asked for at once. */
export function withSources(subject: Subject, sections: readonly SheetSection[]): SheetSection[] {
  const sources = sourcesOf(subject);
  return sections.map((section) => ({
    ...section,
    items: section.items.map((item) => {
      if (!item.from && !sources[item.id]) return item;
      const ids = new Set([...(item.from ?? []), ...(sources[item.id] ?? [])]);
      const from = [...ids].filter((id) => id !== item.id && id in subject.values);
      return Object.assign({}, item, { from: from.length > 0 ? from.slice(0, LIMITS.batch - 1) : undefined });
    }),
  }));
}
