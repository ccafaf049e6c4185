import { numberIn } from '@/lib/engine/life';
import type { Actor, ConditionRules, Move } from '@/lib/engine/play/move';
import { burden, changeTo, changeUpTo, changing, reserve, type Track, type TrackChange } from '@/lib/kit';
import { Refusal } from '@/lib/refusal';
import type { NovarionPack } from '../pack/schema';
import { classOf, hasPerk, heldFoci } from '../rules/perks';
import { ALL_PERIODS, effortRegained } from './effort';
import { healing, whyNoHealing } from './wounds';

type Hero = Actor<NovarionPack>;

export function systemStrain({ values }: Pick<Hero, 'values'>): Track {
  const [min, max] = [numberIn(values, 'strain.permanent'), numberIn(values, 'strain.maximum')];
  return burden({
    id: 'strain',
    name: 'System Strain',
    min,
    max,
    note: min > 0 ? `${min} from implants` : undefined,
    tooLow: min > 0 ? `Implants hold System Strain at ${min} or more.` : undefined,
    tooHigh: `System Strain stops at the Constitution score, ${max}. An effect that would pass it fails.`,
  });
}

export const strain: ConditionRules<NovarionPack> = { tracks: (hero) => [systemStrain(hero)] };

/** What a class or a focus can do only so often. That is read from its text, so a GM's own rows count too. */
function usesOf(hero: Hero, period: 'scene' | 'day'): Track[] {
  const role = classOf(hero);
  const abilities = [
    ...(role ? [{ id: 'class', name: `${role.name}’s ability`, text: role.text }] : []),
    ...heldFoci(hero).flatMap(({ key, focus, level }) =>
      focus.levels.slice(0, level).map(({ text }, index) => ({
        id: `${key}/${index + 1}`,
        name: index > 0 ? `${focus.name} ${index + 1}` : focus.name,
        text,
      })),
    ),
  ];
  const note = `once a ${period}`;
  return abilities
    .filter(({ text }) => text?.toLowerCase().startsWith(note))
    .map(({ id, name }) => ({
      ...reserve({ id: `use/${id}`, name, max: 1, note, tooLow: `${name} can be used only ${note}.` }),
      worst: undefined,
    }));
}

const usesRegained = (hero: Hero, period: 'scene' | 'day'): TrackChange[] =>
  usesOf(hero, period).flatMap((use) => changeTo(hero, use, 1));

function endScene(hero: Hero): Move {
  const changes = [...effortRegained(hero, ['scene']), ...usesRegained(hero, 'scene')];
  return {
    id: 'end-scene',
    title: 'End the scene',
    help: 'Brings back Effort committed for the scene, and what can be used once a scene.',
    vital: true,
    everyone: true,
    closed: changes.length > 0 ? undefined : 'Nothing comes back at the end of this scene.',
    fields: [],
    plan: () => changing('End of the scene', changes),
  };
}

function nightsRest(hero: Hero): Move {
  // A VI is repaired with Fix and spare parts instead.
  const points = hasPerk(hero, 'machine') ? 0 : numberIn(hero.values, 'level');
  const always = [
    ...healing(hero, points),
    ...effortRegained(hero, ALL_PERIODS),
    ...usesRegained(hero, 'scene'),
    ...usesRegained(hero, 'day'),
  ];
  const eased = changeUpTo(hero, systemStrain(hero), -1);
  const options = [
    { id: 'well', label: 'Fed and well', detail: 'System Strain falls by 1 as well' },
    { id: 'poorly', label: 'Hungry or ill', detail: 'System Strain stays' },
  ];
  return {
    id: 'rest',
    title: 'Night’s rest',
    help: 'Brings back a hit point for each level, and all Effort.',
    vital: true,
    everyone: true,
    closed:
      whyNoHealing(hero) ?? (always.length + eased.length > 0 ? undefined : 'There is nothing to recover.'),
    fields: [{ kind: 'one', id: 'night', label: 'How the night was', options }],
    plan({ night }) {
      if (night === 'well') return changing('Night’s rest', [...always, ...eased]);
      if (always.length === 0)
        throw new Refusal('System Strain falls only for a character who is fed and well.');
      return changing('Night’s rest, hungry or ill', always);
    },
  };
}

export const rest: ConditionRules<NovarionPack> = {
  tracks: (hero) => [...usesOf(hero, 'scene'), ...usesOf(hero, 'day')],
  moves: (hero) => [endScene(hero), nightsRest(hero)],
};
