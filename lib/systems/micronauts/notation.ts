import type { Facts, Notation } from '@/lib/engine/figures';

export interface Die {
  sides: number;
  kind: 'ordinary' | 'racial' | 'species';
}

const STYLES = { ordinary: {}, racial: { style: 'underline' }, species: { style: 'italic' } } as const;

const dieText = ({ sides, kind }: Die): string => `${kind === 'species' ? 'd' : 'D'}${sides}`;

/** `D10 + D8 + d6`. Plain text cannot tell a Racial die from an ordinary one. */
export const plainText = (dice: readonly Die[]): string => dice.map(dieText).join(' + ');

export const notationOf = (dice: readonly Die[]): Notation => ({
  runs: dice.flatMap((die, place) => [
    ...(place > 0 ? [{ text: ' + ' }] : []),
    { text: dieText(die), ...STYLES[die.kind] },
  ]),
  spoken: dice.map(({ sides, kind }) => `${kind === 'ordinary' ? '' : `${kind} `}d${sides}`).join(', '),
});

/** Both forms, for an item of a sheet or a fact. Nothing, for no dice. */
export const written = (dice: readonly Die[]): { value?: string; notation?: Notation } =>
  dice.length > 0 ? { value: plainText(dice), notation: notationOf(dice) } : {};

const sample = (label: string, kind: Die['kind']): Facts['rows'][number] => {
  const dice = [{ sides: 8, kind }];
  return { label, value: plainText(dice), notation: notationOf(dice) };
};

export const NOTATION_KEY: Facts = {
  kind: 'facts',
  title: 'Reading the dice',
  rows: [
    sample('A trait’s own die', 'ordinary'),
    sample('A Racial die is underlined', 'racial'),
    sample('The species die is in lower-case italic', 'species'),
  ],
  note: 'Roll every die of a pool. The highest is the Task Roll.',
};
