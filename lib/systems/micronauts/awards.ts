import type { AwardKind } from '@/lib/engine/awards';
import { numberIn } from '@/lib/engine/life';
import { pick, type Option } from '@/lib/engine/prompts/pick';
import { batchDice, boundInWords, breaks, MAIN_BATCHES } from './batches';
import type { House } from './house-rules';
import type { MicronautsPack } from './pack/schema';
import { speciesOf, traitName, writeTraits, type Persona } from './persona';

function nextSize({ values, tables }: Persona, trait: string): number | undefined {
  return batchDice(tables).find((size) => size > numberIn(values, `die.${trait}`));
}

/** Each trait's own die can grow to the largest of a batch, within its species' limitations. */
function steps(persona: Persona): Option[] {
  const { values, tables } = persona;
  const { limitations = [], name: species } = speciesOf(persona) ?? {};
  return MAIN_BATCHES.flatMap((batch) =>
    tables.traits.rows
      .filter((trait) => trait.batch === batch.id)
      .map(({ id, name }) => {
        const [sides, next] = [numberIn(values, `die.${id}`), nextSize(persona, id)];
        const option = { id, label: name, group: batch.name };
        if (!next) return { ...option, closed: `${name} is D${sides}, and there is no larger die.` };
        const limit = limitations.find(
          (each) => each.trait === id && each.bound === 'most' && breaks(next, each),
        );
        const closed = limit && `The species ${species} keeps ${name} ${boundInWords(limit)}.`;
        return { ...option, detail: `D${sides} → D${next}`, closed };
      }),
  );
}

/** The game's own rules for advancement are not known. */
const dieStep: AwardKind<MicronautsPack, House> = {
  id: 'die-step',
  name: 'Die step',
  inWords: () => '1 die step',
  help: 'Muster does not have Micronauts’ rules for advancement. The player makes one trait’s die one size larger.',
  whyNot: (persona) =>
    steps(persona).every(({ closed }) => closed) ? 'Every die is as large as it can be.' : undefined,
  *grow(life, { step }) {
    const trait = yield* pick({
      step: step('die'),
      title: 'Step up a die',
      help: 'Choose the trait whose die grows by one size.',
      options: steps(life),
    });
    life.set(`die.${trait}`, nextSize(life, trait));
    writeTraits(life);
    life.tell(`Grew in ${traitName(life.tables, trait)}.`);
  },
};

export const awards = [dieStep];
