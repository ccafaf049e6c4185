import type { Actor } from '@/lib/engine/play/move';
import { flag, reserve, sum, trackValue, type State, type Subject, type Track } from '@/lib/kit';
import type { CharacteristicId, Tables, UniversePack } from '../pack/schema';
import { CHARACTERISTIC } from '../traits';

export type UniverseActor = Actor<UniversePack>;

/** A sheet, with what play has changed. */
export type Played = Subject<Tables> & Pick<UniverseActor, 'play'>;

/** The characteristics that take hits. */
export const PHYSICAL = ['st', 'en', 'dx', 'ay'] as const;
export type Physical = (typeof PHYSICAL)[number];

export const SHOCKED = flag('shocked', 'In shock');
export const DIED = flag('died', 'Dead');

export const scoreName = ({ tables }: Subject<Tables>, id: CharacteristicId): string =>
  CHARACTERISTIC.row(tables, id).name;

/** The points that a characteristic has lost for good. */
export const lastingTrack = (who: Played, id: CharacteristicId): Track => ({
  id: `lasting/${id}`,
  name: `${scoreName(who, id)} lost for good`,
  start: 0,
  max: CHARACTERISTIC.of(who, id),
  hidden: true,
});

/** A characteristic at full health. */
export const full = (who: Played, id: CharacteristicId): number =>
  CHARACTERISTIC.of(who, id) - trackValue(lastingTrack(who, id), who.play);

export const bodyTrack = (who: Played, id: CharacteristicId): Track =>
  reserve({ id: `hits/${id}`, name: scoreName(who, id), max: full(who, id), lower: `lose-${id}` });

/** A characteristic as wounds have left it, which is what play uses. */
export const present = (who: Played, id: CharacteristicId): number =>
  trackValue(bodyTrack(who, id), who.play);

export const lost = (who: Played, id: Physical): number => full(who, id) - present(who, id);

export const hitsOn = (who: Played): number => sum(PHYSICAL.map((id) => lost(who, id)));

export const isDead = (who: Played): boolean =>
  !!who.play[DIED.id] || present(who, 'st') + present(who, 'en') === 0;

export function whyHelpless(actor: UniverseActor): string | undefined {
  if (isDead(actor)) return 'The dead attempt no tasks.';
  return present(actor, 'en') === 0 ? 'With Endurance at 0, a character is unconscious.' : undefined;
}

const AT_ZERO: [Physical, string, string][] = [
  ['en', 'Unconscious', 'Until Endurance is back to 1.'],
  ['ay', 'Cannot move', 'Until Agility is back to 1.'],
  ['dx', 'Cannot hold anything', 'Nor fire a weapon, until Dexterity is back to 1.'],
];

export const atZero = (who: Played): Physical[] => PHYSICAL.filter((id) => present(who, id) === 0);

export function bodyStates(who: Played): State[] {
  if (isDead(who)) return [{ name: 'Dead', note: 'The GM can mark that on the desk.', tone: 'bad' }];
  const states = AT_ZERO.filter(([id]) => present(who, id) === 0).map(([, name, note]): State => ({
    name,
    note,
    tone: 'bad',
  }));
  if (atZero(who).length > 0)
    states.push({ name: 'In danger', note: 'Roll for lasting harm every hour.', tone: 'bad' });
  if (who.play[SHOCKED.id])
    states.push({ name: SHOCKED.name, note: 'Down for this Action Round and the next.', tone: 'warn' });
  return states;
}
