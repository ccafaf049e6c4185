import type { Steps } from '@/lib/engine/prompts';
import { amountOf } from '@/lib/engine/prompts/amounts';
import { assign, type Assignment } from '@/lib/engine/prompts/assign';
import { bestOf, byFace, nth, rollOnEach, type TableRoll } from '@/lib/kit';
import { allOf } from '@/lib/words';
import {
  arrangements,
  assignStep,
  batchDice,
  BATCHES,
  dealStep,
  dieId,
  traitsOf,
  type Batch,
} from '../batches';
import { CHAPTERS } from '../chapters';
import type { Species, Trait } from '../pack/schema';
import { writeTraits, type MicronautsLife } from '../persona';
import { usualPools } from '../pools';
import { slotFor } from './slots';
import { BEST_OF, forte } from '../story';

/** A batch as it stands for one species. An arrangement has a die for each of `traits`, in order. */
interface Hand {
  batch: Batch;
  traits: Trait[];
  legal: number[][];
}

const HELP: Record<Batch['id'], string> = {
  attributes: 'What your persona is made of. Give each trait one of the dice.',
  talents: 'What your persona has learnt. Give each trait one of the dice.',
  identity: 'Who your persona is. Give each trait one of the dice.',
  racial: 'Your species gives each of these traits a second die, which is written underlined.',
};

function place(life: MicronautsLife, { batch, traits }: Hand, dice: readonly number[]): void {
  traits.forEach((trait, index) => life.set(dieId(batch, trait), dice[index]));
  writeTraits(life);
  const best = bestOf(traits, (_, index) => dice[index] ?? 0).map(({ name }) => forte(name));
  if (BEST_OF[batch.id]) life.tell(`${BEST_OF[batch.id]} ${allOf(best)}.`);
}

function* assignBatch(life: MicronautsLife, species: Species, hand: Hand): Steps {
  const { tables } = life;
  const { batch, traits } = hand;
  const dice = batchDice(tables);
  const values = { ...life.values };
  const dieOn = (trait: Trait, assignment: Assignment): number => dice[amountOf(assignment, trait) - 1] ?? 0;
  const assignment = yield* assign({
    step: assignStep(batch),
    title: `${batch.name} batch`,
    help: HELP[batch.id],
    tables: [tables.traits, tables.dice, tables.species],
    slots: traits.map((trait) => slotFor(life, species, batch, trait)),
    tokens: dice.map((die) => ({ label: `D${die}`, die })),
    preview(draft) {
      const placed = Object.fromEntries(traits.map((trait) => [dieId(batch, trait), dieOn(trait, draft)]));
      return [usualPools({ values: { ...values, ...placed }, tables })];
    },
  });
  place(
    life,
    hand,
    traits.map((trait) => dieOn(trait, assignment)),
  );
}

/** The house rule `assignment`: the die's faces number the legal arrangements. */
const dealOf = ({ tables }: MicronautsLife, hand: Hand): TableRoll<number[]> & { hand: Hand } => ({
  hand,
  step: dealStep(hand.batch),
  title: 'Deal the dice',
  name: hand.batch.name,
  help: 'Every arrangement that your species allows is equally likely.',
  tables: [tables.traits, tables.dice, tables.species],
  dice: [hand.legal.length],
  ...byFace(hand.legal, (dice) => hand.traits.map(({ name }, index) => `${name} D${dice[index]}`).join(', ')),
});

/** Rule 3.6: four batches, each of five dice for five traits. */
export function* placeDice(life: MicronautsLife, species: Species): Steps {
  const { tables } = life;
  life.begin(CHAPTERS.dice);
  const open: Hand[] = [];
  for (const batch of BATCHES) {
    const hand = {
      batch,
      traits: traitsOf(tables, species, batch),
      legal: arrangements(tables, species, batch),
    };
    if (hand.legal.length > 1) open.push(hand);
    else place(life, hand, nth(hand.legal, 1));
  }
  if (life.house.assignment === 'roll') {
    const deals = open.map((hand) => dealOf(life, hand));
    yield* rollOnEach(deals, (dice, { hand }) => place(life, hand, dice));
  } else {
    for (const hand of open) yield* assignBatch(life, species, hand);
  }
}
