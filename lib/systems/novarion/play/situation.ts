import type { Field } from '@/lib/engine/play/fields';
import type { MoveResult } from '@/lib/engine/play/move';
import type { Offer } from '@/lib/engine/prompts/common';
import { signed } from '@/lib/words';
import type { Perk } from '../pack/schema';
import type { Granted } from '../rules/perks';

export interface Bonus {
  label: string;
  value: number;
}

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
  ...(ticks.length > 0
    ? [
        {
          kind: 'some',
          id: 'perks',
          label: 'What applies',
          options: ticks.map(({ perk, ...offer }) => offer),
        } as const,
      ]
    : []),
  { kind: 'number', id: 'modifier', label: 'Modifier', hint, min: -10, max: 10, initial: 0 },
];

/** "Rolled 5 and 3, Fix +1, INT −1". */
export const workings = (faces: readonly number[], bonuses: readonly Bonus[]): string =>
  [`Rolled ${faces.join(' and ')}`, ...bonuses.map(({ label, value }) => `${label} ${signed(value)}`)].join(
    ', ',
  );

export const against = (total: number, target: number): Pick<MoveResult, 'result' | 'tone'> => ({
  result: `${total >= target ? 'Passed' : 'Failed'}, ${total} against ${target}`,
  tone: total >= target ? 'good' : 'bad',
});
