import type { Actor, Move, Plan } from '@/lib/engine/play/move';
import type { Offer } from '@/lib/engine/prompts/common';
import { changeBy, numberField, tickedAmong, tickFields, type Bonus, type TrackChange } from '@/lib/kit';
import type { Choices } from '@/lib/ledger/play-entries';
import { Refusal } from '@/lib/refusal';
import { fire } from '../condition/ammunition';
import type { NovarionPack } from '../pack/schema';
import { attacksOf, type Attack } from '../rules/attacks';
import { gearOf, type CarriedThing } from '../rules/gear';
import { beastBonus, heldFoci } from '../rules/perks';
import { attackInWords } from '../sheet/combat';
import { modifierIn } from './situation';
import { planStrike, type Strike } from './strike';

type Hero = Actor<NovarionPack>;

// A released pack cannot gain figures, so the rules of particular foci and weapons go by their rows' ids.

/** Something that holds only for some attacks, so the player ticks it. */
interface Circumstance extends Offer {
  hit?: number;
  damage?: number;
  shots?: number;
  fits(attack: Attack): boolean;
}

const BURST: Circumstance = {
  id: 'burst',
  label: 'Burst',
  detail: '3 shots, for +2 to hit and damage',
  hit: 2,
  damage: 2,
  shots: 3,
  fits: ({ arm }) => !!arm.traits?.includes('burst'),
};

const LONG_RANGE: Circumstance = {
  id: 'long-range',
  label: 'Long range',
  detail: '−2 to hit past the first range',
  hit: -2,
  fits: ({ range }) => !!range && range.long > range.normal,
};

function againstBeasts(hero: Hero): Circumstance[] {
  const damage = beastBonus(hero);
  if (damage === 0) return [];
  const detail = `+${damage} to damage and Shock`;
  return [{ id: 'beast', label: 'Against a beast', detail, damage, fits: () => true }];
}

/** The foci whose second level does a die of damage on a miss. */
const ON_A_MISS = [
  { id: 'armsman', sides: 4, fits: ({ arm }: Attack) => arm.kind === 'melee' },
  { id: 'gunslinger', sides: 4, fits: ({ arm }: Attack) => arm.skill === 'shoot' },
  { id: 'unarmed-combatant', sides: 6, fits: ({ arm }: Attack) => arm.skill === 'punch' },
];

const onMissOf = (hero: Hero, attack: Attack): Strike['onMiss'] =>
  heldFoci(hero).flatMap(({ focus, level }) =>
    ON_A_MISS.filter(({ id, fits }) => id === focus.id && level >= 2 && fits(attack)).map(({ sides }) => ({
      label: focus.name,
      sides,
    })),
  )[0];

/** The weapons with a rule of their own. */
const SPECIAL = new Map<string, Partial<Strike> & { note?: string }>([
  ['thunder-gun', { onHigh: { from: 16, sides: 10 } }],
  [
    'grenade',
    {
      armourClass: 10,
      explodes: true,
      onMiss: undefined,
      note: 'It hurts all within 5 m, and off target lands 1d10 m away. An Evasion save halves the damage, and each point of AC above 14 takes 1 off.',
    },
  ],
]);

/** A weapon that explodes is itself used up. */
function spending(hero: Hero, attack: Attack, thing: CarriedThing, shots: number): TrackChange[] {
  if (!SPECIAL.get(attack.arm.id)?.explodes) return fire(hero, attack.arm.id, shots);
  const { id, name, count } = thing;
  return changeBy(hero, { id, name, start: count - (hero.play[id] ?? 0) }, -1);
}

/** `thing` is the weapon among the character's gear, if it is there. */
function planAttack(
  hero: Hero,
  attack: Attack,
  thing: CarriedThing | undefined,
  ticks: readonly Circumstance[],
  choices: Choices,
): Plan {
  const stray = ticks.find(({ fits }) => !fits(attack));
  if (stray) throw new Refusal(`${stray.label} does not apply to ${attack.name}.`);
  const bonuses = (to: 'hit' | 'damage'): Bonus[] =>
    ticks.flatMap((tick) => (tick[to] ? { label: tick.label.toLowerCase(), value: tick[to] } : []));
  const { note, ...special } = SPECIAL.get(attack.arm.id) ?? {};
  const shots = Math.max(1, ...ticks.map(({ shots = 1 }) => shots));
  const changes = thing ? spending(hero, attack, thing, shots) : [];
  const plan = planStrike({
    title: `${attack.name} attack`,
    toHit: [{ label: 'attack', value: attack.hit }, ...bonuses('hit'), ...modifierIn(choices)],
    damage: attack.damage,
    toDamage: bonuses('damage'),
    shock: attack.shock,
    armourClass: Number(choices['armour-class']) || undefined,
    onMiss: onMissOf(hero, attack),
    ...special,
  });
  const notes = [
    note,
    thing?.readied === false && thing.builtIn === 0 && 'It is stowed, and has to be readied first.',
    attack.arm.traits?.includes('non-lethal') && 'It is not lethal.',
    ...changes.map(({ words }) => `${words}.`),
  ].filter((each) => typeof each === 'string');
  return {
    ...plan,
    read(faces) {
      const { details = [], ...result } = plan.read(faces);
      return {
        ...result,
        details: [...details, ...notes],
        changes: changes.map(({ words, ...change }) => change),
      };
    },
  };
}

export function attack(hero: Hero): Move {
  const gear = gearOf(hero);
  const attacks = attacksOf(gear);
  const circumstances = [BURST, LONG_RANGE, ...againstBeasts(hero)].filter(({ fits }) => attacks.some(fits));
  const options = attacks.map((each) => ({ id: each.key, label: each.name, detail: attackInWords(each) }));
  return {
    id: 'attack',
    title: 'Attack',
    help: 'Roll a d20 and the damage together. Meeting the target’s armour class hits.',
    fields: [
      { kind: 'one', id: 'weapon', label: 'Weapon', options, missing: 'You no longer have that weapon.' },
      ...tickFields(
        'perks',
        'What applies',
        circumstances.map(({ id, label, detail }) => ({ id, label, detail })),
      ),
      numberField('armour-class', 'Target’s armour class', 'Leave it at 0 to get the totals alone.', 0, 30),
      numberField(
        'modifier',
        'Modifier',
        'To hit: −2 for half cover, −4 for nearly full cover or a snap attack.',
      ),
    ],
    plan(choices) {
      const chosen = attacks.find(({ key }) => key === choices.weapon);
      if (!chosen) throw new Refusal('Pick a weapon to attack with.');
      const thing = chosen.carried && gear.things.find(({ goods }) => goods?.id === chosen.arm.id);
      return planAttack(hero, chosen, thing, tickedAmong(circumstances, choices.perks), choices);
    },
  };
}
