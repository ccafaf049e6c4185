import type { Pack } from '@/lib/engine/pack';
import type { Field } from '@/lib/engine/play/fields';
import { CASH_TOTAL, type Thing } from '@/lib/engine/play/gear';
import { PARTY, type Move, type PartyMemberRef, type Plan, type PlayChange } from '@/lib/engine/play/move';
import { amountField } from '@/lib/engine/play/quick';
import { Refusal } from '@/lib/refusal';
import { withoutDice } from '../play';
import { cashOf, labelFor, ownId, thingsOf, times, type GearRules, type Owner } from './things';

/** The most of a thing that is added at once. */
const MOST_ADDED = 9_999;
const HEAVIEST = 99;

export type Holder<P extends Pack = Pack> = Owner<P> & { id: string };

export const thingField = (things: readonly Thing[], missing: string): Field => ({
  kind: 'one',
  id: 'thing',
  label: 'Thing',
  options: things.map(({ id, name }) => ({ id, label: name })),
  missing,
});

export const chosenThing = <Each extends Thing>(things: readonly Each[], id: unknown): Each =>
  things.find((thing) => thing.id === id) as Each;

/** One holder's side of a change: what it has, and how some of that comes and goes. */
class Store<P extends Pack> {
  /** Money is among them, even if there is none. */
  readonly things: Thing[];
  readonly field: Field;
  private readonly isParty: boolean;

  constructor(
    private readonly rules: GearRules<P>,
    readonly holder: Holder<P>,
  ) {
    const cash = rules.money
      ? [{ id: CASH_TOTAL, name: rules.money.name, count: cashOf(rules, holder) }]
      : [];
    this.isParty = holder.id === PARTY;
    this.things = [...cash, ...thingsOf(rules, holder)];
    this.field = thingField(
      this.things,
      this.isParty ? 'That is no longer in the stash.' : 'You no longer have that.',
    );
  }

  inWords({ id, name }: Thing, amount: number): string {
    return (id === CASH_TOTAL && this.rules.money?.show(amount)) || times(name, amount);
  }

  private lack(thing: Thing, amount: number): string | undefined {
    const { id, name, count, fixed = 0 } = thing;
    if (amount <= count - fixed) return undefined;
    if (amount <= count) return `${name} is built in, and cannot be parted with.`;
    const cash = id === CASH_TOTAL;
    const who = this.isParty ? `The ${cash ? 'purse' : 'stash'} holds` : 'You have';
    return cash
      ? `That takes ${this.inWords(thing, amount)}. ${who} ${this.inWords(thing, count)}.`
      : `That takes ${times(name, amount)}. ${who} ${count}.`;
  }

  /** Both sides of a gift are one move, so it is stored whole or not at all. */
  part(title: string, thing: Thing, amount: number, to?: string): Plan {
    const lack = this.lack(thing, amount);
    if (lack) throw new Refusal(lack);
    const changes: PlayChange[] = [
      { character: this.holder.id, id: thing.id, amount: -amount },
      ...(to ? [{ character: to, id: thing.id, amount }, ...labelFor(thing, to)] : []),
      ...(this.rules.parting?.(this.holder, thing, amount, to) ?? []),
    ];
    return withoutDice(title, { result: this.inWords(thing, amount), changes });
  }

  gain(title: string, thing: Thing, amount: number): Plan {
    const changes = [{ character: this.holder.id, id: thing.id, amount }];
    return withoutDice(title, { result: this.inWords(thing, amount), changes });
  }
}

/** What a character does with its own, and the GM with the party's. */
export function keepingMoves<P extends Pack>(rules: GearRules<P>, holder: Holder<P>): Move[] {
  const store = new Store(rules, holder);
  const fields = [store.field, amountField()];
  const titled = (verb: string, { id }: Thing): string =>
    holder.id === PARTY ? `${verb} (the party’s ${id === CASH_TOTAL ? 'purse' : 'stash'})` : verb;
  const load: Field = {
    kind: 'number',
    id: 'load',
    label: 'Load of each',
    min: 0,
    max: HEAVIEST,
    initial: 1,
  };
  return [
    {
      id: 'gain',
      title: 'Gain',
      fields,
      plan(choices) {
        const [thing, amount] = [chosenThing(store.things, choices.thing), Number(choices.amount)];
        if (thing.id !== CASH_TOTAL && amount > MOST_ADDED)
          throw new Refusal(`At most ${MOST_ADDED.toLocaleString('en')} of a thing are added at once.`);
        return store.gain(titled('Gained', thing), thing, amount);
      },
    },
    {
      id: 'drop',
      title: 'Drop',
      afterPlay: true,
      fields,
      plan(choices) {
        const thing = chosenThing(store.things, choices.thing);
        const verb = thing.id === CASH_TOTAL ? 'Spent' : 'Dropped';
        return store.part(titled(verb, thing), thing, Number(choices.amount));
      },
    },
    {
      id: 'add-thing',
      title: 'Add a thing',
      help: 'Anything at all, under a name of your own.',
      asksName: 'Name',
      gear: true,
      fields: [amountField('How many', MOST_ADDED), ...(rules.weighs ? [load] : [])],
      plan(choices, name = '') {
        const thing = { id: ownId(name, Number(choices.load ?? 0)), name, count: 0 };
        return store.gain(titled('Gained', thing), thing, Number(choices.amount));
      },
    },
  ];
}

export function sharingMoves<P extends Pack>(
  rules: GearRules<P>,
  holder: Holder<P>,
  party: Owner<P>,
  others: readonly PartyMemberRef[],
): Move[] {
  const [own, stash] = [new Store(rules, holder), new Store(rules, { ...party, id: PARTY })];
  const place = ({ id }: Thing): string => (id === CASH_TOTAL ? 'purse' : 'stash');
  const to: Field = {
    kind: 'one',
    id: 'to',
    label: 'To',
    options: [{ id: PARTY, label: 'The party' }, ...others.map(({ id, name }) => ({ id, label: name }))],
    missing: 'A gift goes to the party, or to another character who is in it now.',
  };
  return [
    {
      id: 'give',
      title: 'Give',
      afterPlay: true,
      fields: [own.field, amountField(), to],
      plan(choices) {
        const thing = chosenThing(own.things, choices.thing);
        const title = choices.to === PARTY ? `Put in the ${place(thing)}` : 'Gift';
        return own.part(title, thing, Number(choices.amount), String(choices.to));
      },
    },
    {
      id: 'take',
      title: 'Take',
      fields: [stash.field, amountField()],
      plan(choices) {
        const thing = chosenThing(stash.things, choices.thing);
        return stash.part(`Took from the ${place(thing)}`, thing, Number(choices.amount), holder.id);
      },
    },
  ];
}
