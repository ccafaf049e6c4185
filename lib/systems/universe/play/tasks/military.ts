import { counted } from '@/lib/words';
import { present } from '../body';
import { closeCombat, initiative, spaceCombat } from './combat';
import { GIVEN_BASE, percentile, saying, upTo, type Rule } from './percentile';
import { count, environField, environPart, given, less, levelIn, part, score, squared } from './task';
import type { Attempt, Task, Tasks } from './task';

const TERRAIN = count('terrain', 'Terrain Value', 20, 2, 2);
const THEIR_ENVIRON = count('their-environ', 'Their best environ', 20, 0, -20);
const THEIR_BATTLEFIELD = count('their-battlefield', 'Their best Battlefield', 20);
const METRES = count('metres', 'Range in metres', 100_000);

const ambushed: NonNullable<Rule['situation']> = (attempt) => [
  part(attempt, THEIR_ENVIRON, less),
  part(attempt, THEIR_BATTLEFIELD, (level) => -(level ** 2)),
];

const moving = (times: number): Partial<Rule> => ({
  asks: (setting) => [TERRAIN, environField(setting), THEIR_ENVIRON, THEIR_BATTLEFIELD],
  closed: ({ actor }) =>
    present(actor, 'ay') === 0 ? 'With Agility at 0, a character cannot move.' : undefined,
  situation: (attempt) => [part(attempt, TERRAIN, (value) => times * value), ...ambushed(attempt)],
});

const ambush = percentile(
  {
    digits: upTo(1),
    boostable: true,
    skilledOnly: true,
    asks: (setting) => [environField(setting), THEIR_ENVIRON, THEIR_BATTLEFIELD],
    situation: ambushed,
    adds: (attempt, level) => [
      score(attempt, 'ay'),
      { label: 'Battlefield', value: levelIn(attempt, 'battlefield') },
      environPart(attempt),
      squared(level),
    ],
  },
  ['unseen', 'move while unseen', 0, { ...moving(15), skilledOnly: false }],
  ['seen', 'slip away once seen', 0, moving(5)],
  ['close', 'close attack', 30],
  ['shot', 'silent shot', 50],
);

const artillery = percentile(
  {
    by: 'in',
    digits: upTo(1),
    boostable: true,
    asks: [METRES],
    situation: (attempt) => [{ label: 'Range', value: -Math.floor(given(attempt, METRES) / 100) }],
    outcome: (_, margin, skilled) =>
      saying(margin < 0 && `The shell lands ${counted(-margin * (skilled ? 2 : 4), 'hex', 'hexes')} away.`),
  },
  ['fire', 'fire', 50],
);

const accident = percentile({ by: 'ay', digits: upTo(1), boostable: true, ...GIVEN_BASE }, [
  'accident',
  'avoid an accident',
  0,
]);

const holding: Task['closed'] = ({ actor }) =>
  present(actor, 'dx') === 0 ? 'With Dexterity at 0, a character can hold and fire nothing.' : undefined;

const WEAPON: Rule = { by: 'dx', digits: [0], boostable: true, closed: holding, ...GIVEN_BASE };

const fire = percentile(WEAPON, ['fire', 'fire', 0]);

/** At long range, Strength counts as well. */
const byHand = (verb: string): Task[] =>
  percentile(
    WEAPON,
    ['fire', verb, 0],
    [
      'long',
      `${verb} at long range`,
      0,
      { adds: (attempt, level) => [score(attempt, 'dx'), score(attempt, 'st'), squared(level)] },
    ],
  );

/** Handguns serves for these too, but the point is never its own. */
const eitherPistol = (attempt: Attempt): number =>
  Math.max(levelIn(attempt, 'handguns'), levelIn(attempt, 'laser-stun-pistol'));

export const military: Tasks = {
  ambush,
  artillery,
  battlefield: initiative,
  blades: [{ ...closeCombat.blade, closed: holding }, ...percentile(WEAPON, ['throw', 'throw a knife', 0])],
  'body-armor': [...accident, closeCombat.armor],
  demolitions: percentile({ by: 'dx', digits: upTo(2), boostable: true }, ['set', 'set a charge', 45]),
  eva: accident,
  jetpack: accident,
  'unarmed-combat': closeCombat.unarmed,
  'arc-gun': fire,
  bows: byHand('shoot'),
  handguns: fire,
  grenades: byHand('throw'),
  'laser-stun-pistol': percentile({ ...WEAPON, level: eitherPistol }, ['fire', 'fire', 0]),
  longarms: fire,
  'machine-guns': fire,
  'paint-gun': fire,
  ...spaceCombat,
};
