import { PARTY, type Actor, type ConditionRules, type Move, type PlayChange } from '@/lib/engine/play/move';
import {
  belongingsOf,
  CASH_TOTAL,
  changeTo,
  changing,
  chosenThing,
  gearPart,
  joined,
  thingField,
  withoutDice,
  type Belongings,
  type GearRules,
  type Holder,
  type Thing,
  type TrackChange,
} from '@/lib/kit';
import type { NovarionPack } from '../pack/schema';
import { gearOf, NOVARION_GEAR, readiedAtFirst, readyTotal, type CarriedThing } from '../rules/gear';
import { isArmour } from '../rules/loadout';
import { megacorpShares, soldTotal } from '../rules/shares';
import { credits, times } from '../rules/words';
import { shotsGoWith } from './ammunition';
import { buy, find } from './shop';

type Hero = Actor<NovarionPack>;

function setReady({ id, values = {}, play }: Holder<NovarionPack>, thing: Thing, to: 0 | 1): TrackChange[] {
  const track = {
    id: readyTotal(thing.id),
    name: thing.name,
    start: readiedAtFirst(values, thing.id),
    max: 1,
  };
  return changeTo({ id, play }, track, to);
}

const rules: GearRules<NovarionPack> = {
  ...NOVARION_GEAR,
  parting(from, thing, amount, to): PlayChange[] {
    const last = amount >= thing.count - (thing.fixed ?? 0);
    return [...(last ? setReady(from, thing, 0) : []), ...shotsGoWith(from, thing, amount, to)].map(
      ({ character, id, amount }) => ({ character, id, amount }),
    );
  },
};

const slotOf = ({ goods }: CarriedThing): string | undefined =>
  goods && isArmour(goods) ? (goods.shield ? 'shield' : 'armour') : undefined;

/** One suit of armour is worn and one shield held, so another takes its place. */
function readyMoves(hero: Hero): Move[] {
  const things = gearOf(hero).things.filter(({ readied }) => readied !== undefined);
  const fields = [thingField(things, 'You no longer carry that.')];
  return [
    {
      id: 'ready',
      title: 'Ready',
      fields,
      plan(choices) {
        const thing = chosenThing(things, choices.thing);
        const slot = slotOf(thing);
        const off = things.filter(
          (other) => slot && other !== thing && other.readied && slotOf(other) === slot,
        );
        const changes = [...setReady(hero, thing, 1), ...off.flatMap((other) => setReady(hero, other, 0))];
        const result = [thing, ...off].map(({ name }) => name).join(', in place of ');
        return changing('Readied', changes, { result });
      },
    },
    {
      id: 'stow',
      title: 'Stow',
      fields,
      plan(choices) {
        const thing = chosenThing(things, choices.thing);
        return changing('Stowed', setReady(hero, thing, 0), { result: thing.name });
      },
    },
  ];
}

/** "They can be sold for their principal value." */
function sellShare({ id: character, values, play }: Hero): Move[] {
  const all = megacorpShares(values, play);
  if (all.length === 0) return [];
  const options = all.map(({ number, label, principal, sold }) => ({
    id: number,
    label,
    detail: `for ${credits(principal)}`,
    closed: sold ? `${label} has been sold.` : undefined,
  }));
  return [
    {
      id: 'sell-share',
      title: 'Sell a share',
      afterPlay: true,
      gear: true,
      help: 'A Megacorp Share sells for its principal.',
      closed: all.every(({ sold }) => sold) ? 'You have sold all your Megacorp Shares.' : undefined,
      fields: [{ kind: 'one', id: 'share', label: 'Share', options }],
      plan({ share }) {
        const { number, label, principal } = all.find(
          (each) => each.number === share,
        ) as (typeof all)[number];
        return withoutDice('Sold', {
          result: `${label}, for ${credits(principal)}`,
          changes: [
            { character, id: soldTotal(number), amount: 1 - (play[soldTotal(number)] ?? 0) },
            { character, id: CASH_TOTAL, amount: principal },
          ],
        });
      },
    },
  ];
}

function belongings(hero: Hero): Belongings {
  const { things, loadout } = gearOf(hero);
  const { armourClass, load, limit, metres } = loadout;
  const outOf = (label: string, place: keyof typeof load): NonNullable<Belongings['facts']>[number] => ({
    label,
    value: `${load[place]} of ${limit[place]}`,
    warns: load[place] > limit[place],
  });
  return {
    money: belongingsOf(rules, hero).money,
    things: things.map(({ goods, builtIn, ...thing }) => ({
      ...thing,
      note: joined(thing.note, builtIn > 0 && times('built in', builtIn)),
    })),
    facts: [
      { label: 'AC', value: `${armourClass}` },
      outOf('Readied', 'readied'),
      outOf('Stowed', 'stowed'),
      { label: 'Move', value: `${metres} m`, warns: metres < (hero.tables.movement.rows[0]?.metres ?? 0) },
    ],
  };
}

export const gear: ConditionRules<NovarionPack>[] = [
  {
    moves: (hero) => [buy(hero), find(hero), ...sellShare(hero), ...readyMoves(hero)],
    partyMoves: ({ tables, play }) => [find({ id: PARTY, tables, play })],
  },
  { ...gearPart(rules), belongings },
];
