import type { Field } from '@/lib/engine/play/fields';
import type { Offer } from '@/lib/engine/prompts/common';
import { numberField, tickFields, type Bonus } from '@/lib/kit';
import type { Choices } from '@/lib/ledger/play-entries';
import type { Perk } from '../pack/schema';
import type { Granted } from '../rules/perks';

/** A perk that holds only at times, so the player ticks it when it does. */
export type Tick<P extends Perk> = Offer & { perk: P };

/** A tick's id is that of its focus or technique. A second tick from the same one adds `/2`, and so on. */
export const ticksOf = <P extends Perk>(
  granted: readonly Granted<P>[],
  say: (perk: P) => string,
): Tick<P>[] =>
  granted.map(({ key, name, perk }, index) => {
    const earlier = granted.slice(0, index).filter((other) => other.key === key).length;
    return { id: earlier ? `${key}/${earlier + 1}` : key, label: name, detail: say(perk), perk };
  });

export const situationFields = (ticks: readonly Tick<Perk>[], hint: string): Field[] => [
  ...tickFields(
    'perks',
    'What applies',
    ticks.map(({ perk, ...offer }) => offer),
  ),
  numberField('modifier', 'Modifier', hint),
];

export const modifierIn = ({ modifier }: Choices): Bonus[] =>
  modifier ? [{ label: 'modifier', value: Number(modifier) }] : [];
