import { numberIn } from '@/lib/engine/life';
import type { Actor, ConditionRules, Move, PlayChange } from '@/lib/engine/play/move';
import {
  changeBy,
  changeTo,
  changing,
  clamp,
  reserve,
  rowIdOf,
  trackValue,
  type Holder,
  type Thing,
  type Track,
  type TrackChange,
} from '@/lib/kit';
import { counted } from '@/lib/words';
import type { NovarionPack, Weapon } from '../pack/schema';
import { nameOfGoods } from '../rules/attacks';

type Hero = Actor<NovarionPack>;
type Gun = Weapon & { magazine: number };

export const ROUNDS_IN_BOX = 20;

/** How many of a ware the character has now. */
const stock = ({ values }: Hero, id: string, name: string): Track => ({
  id: `item/${id}`,
  name,
  start: numberIn(values, `item.${id}`),
  hidden: true,
  tooLow: `${name} cannot go below 0.`,
});

const cells = (hero: Hero): Track => stock(hero, 'power-cell-type-a', 'Type A cells');
const boxes = (hero: Hero): Track => stock(hero, 'ammo-20-rounds', 'Boxes of ammo');

/** What is left of a box that has been opened. */
export const LOOSE: Track = { id: 'loose-rounds', name: 'Loose rounds', start: 0, hidden: true };

const takesCells = ({ traits }: Weapon): boolean => traits.includes('energy');

const spareFor = (hero: Hero, gun: Gun): number =>
  takesCells(gun)
    ? trackValue(cells(hero), hero.play)
    : trackValue(boxes(hero), hero.play) * ROUNDS_IN_BOX + trackValue(LOOSE, hero.play);

const gunsOf = (hero: Hero): Gun[] =>
  hero.tables.weapons.rows.filter(
    (weapon): weapon is Gun =>
      !!weapon.magazine && trackValue(stock(hero, weapon.id, weapon.name), hero.play) > 0,
  );

/** The shots that were missing from the weapons of one kind when they changed hands. */
const firedTotal = (weaponId: string): string => `fired/${weaponId}`;

/** A gift does not reload a weapon. The fullest go first, so the missing shots go with the last. */
export function shotsGoWith(
  from: Holder<NovarionPack>,
  thing: Thing,
  amount: number,
  to?: string,
): PlayChange[] {
  const weaponId = rowIdOf(thing.id) ?? '';
  const id = firedTotal(weaponId);
  const missing = Math.max(0, (from.play[id] ?? 0) - (from.play[`magazine/${weaponId}`] ?? 0));
  const size = from.tables.weapons.rows.find((row) => row.id === weaponId)?.magazine ?? missing;
  const shots = clamp(missing - (thing.count - amount) * size, 0, amount * size);
  if (shots === 0) return [];
  return [{ character: from.id, id, amount: -shots }, ...(to ? [{ character: to, id, amount: shots }] : [])];
}

function magazineOf(hero: Hero, gun: Gun): Track {
  const name = nameOfGoods(hero, gun);
  const track = reserve({
    id: `magazine/${gun.id}`,
    name,
    max: gun.magazine,
    refill: `reload/${gun.id}`,
    note: counted(spareFor(hero, gun), takesCells(gun) ? 'spare cell' : 'spare round'),
    tooLow: `${name} has too few shots left. Reload it first.`,
    tooHigh: `${name} holds ${counted(gun.magazine, 'shot')}.`,
  });
  return { ...track, start: gun.magazine - (hero.play[firedTotal(gun.id)] ?? 0) };
}

/** Spends shots, or refuses for want of them. Nothing, for a weapon with no magazine. */
export const fire = (hero: Hero, weaponId: string, shots = 1): TrackChange[] =>
  gunsOf(hero)
    .filter(({ id }) => id === weaponId)
    .flatMap((gun) => changeBy(hero, magazineOf(hero, gun), -shots));

/** A cell fills the magazine, whatever was left in the old one. Rounds top it up, as far as they go. */
function loading(hero: Hero, gun: Gun): TrackChange[] {
  const magazine = magazineOf(hero, gun);
  if (takesCells(gun)) return [...changeTo(hero, magazine, gun.magazine), ...changeBy(hero, cells(hero), -1)];
  const loose = trackValue(LOOSE, hero.play);
  const rounds = Math.min(gun.magazine - trackValue(magazine, hero.play), spareFor(hero, gun));
  const opened = Math.max(0, Math.ceil((rounds - loose) / ROUNDS_IN_BOX));
  return [
    ...changeBy(hero, magazine, rounds),
    ...changeBy(hero, boxes(hero), -opened),
    ...changeBy(hero, LOOSE, opened * ROUNDS_IN_BOX - rounds),
  ];
}

function reload(hero: Hero, gun: Gun): Move {
  const magazine = magazineOf(hero, gun);
  const full = trackValue(magazine, hero.play) === gun.magazine && `${magazine.name} is fully loaded.`;
  const lack = `Reloading takes ${takesCells(gun) ? 'a type A power cell' : 'spare rounds'}, and you have none.`;
  return {
    id: `reload/${gun.id}`,
    title: 'Reload',
    help: gun.traits.includes('slow-reload') ? 'It takes two Main Actions.' : undefined,
    vital: magazine.id,
    closed: full || (spareFor(hero, gun) > 0 ? undefined : lack),
    fields: [],
    plan: () => changing('Reload', loading(hero, gun)),
  };
}

export const ammunition: ConditionRules<NovarionPack> = {
  tracks: (hero) => [...gunsOf(hero).map((gun) => magazineOf(hero, gun)), cells(hero), boxes(hero), LOOSE],
  moves: (hero) => gunsOf(hero).map((gun) => reload(hero, gun)),
};
