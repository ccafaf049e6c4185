import { numberIn } from '@/lib/engine/life';
import type { Actor, ConditionRules, Move } from '@/lib/engine/play/move';
import { amountField, changeTo, changeUpTo, changing, flag, reserve, trackValue } from '@/lib/kit';
import type { State, Track, TrackChange } from '@/lib/kit';
import type { NovarionPack } from '../pack/schema';
import { heldFoci } from '../rules/perks';

type Hero = Actor<NovarionPack>;

const STATES = {
  'out-cold': { name: 'Out cold', tone: 'warn', note: 'Comes round with 1 hit point after 10 minutes.' },
  mortal: {
    name: 'Mortally wounded',
    tone: 'bad',
    note: 'Dies after 6 rounds, or on any more damage. Stabilising takes INT or DEX with Heal, against 10 plus the rounds gone by: 8 with a medkit, 6 with a Lazarus patch.',
  },
  frail: {
    name: 'Frail',
    tone: 'warn',
    note: 'Any damage kills. It ends with a stim, Biopsionic healing, or bed rest: a week at TL 4, a month at TL 3, and a Physical save as well below that.',
  },
  dead: {
    name: 'Dead',
    tone: 'bad',
    note: 'Once that is final, the GM marks it on this character’s page, which makes room for a replacement.',
  },
} satisfies Record<string, State>;

type StateId = keyof typeof STATES;

const STATE_IDS = Object.keys(STATES) as StateId[];

const flagOf = (id: StateId): Track => flag(`state/${id}`, STATES[id].name);

export const isIn = ({ play }: Hero, id: StateId): boolean => trackValue(flagOf(id), play) > 0;

export const hitPoints = ({ values }: Hero): Track =>
  reserve({
    id: 'hit-points',
    name: 'Hit points',
    max: numberIn(values, 'hit-points'),
    lower: 'damage',
    raise: 'heal',
    tooHigh: 'Hit points cannot go above their maximum.',
  });

const hitPointsLeft = (hero: Hero): number => trackValue(hitPoints(hero), hero.play);

/** Leaves every other state. Without one, the character is well. */
const become = (hero: Hero, state: StateId | undefined, words = state && STATES[state].name): TrackChange[] =>
  STATE_IDS.flatMap((id) => changeTo(hero, flagOf(id), Number(id === state))).map((change, index) => ({
    ...change,
    words: index === 0 ? (words ?? '') : '',
  }));

/** Why hit points cannot come back, if they cannot. */
export function whyNoHealing(hero: Hero): string | undefined {
  if (isIn(hero, 'dead')) return 'The dead do not heal.';
  return isIn(hero, 'mortal') ? 'A mortally wounded character must be stabilised first.' : undefined;
}

export function healing(hero: Hero, points: number): TrackChange[] {
  const woken = points > 0 && isIn(hero, 'out-cold') ? become(hero, undefined, 'Awake') : [];
  return [...changeUpTo(hero, hitPoints(hero), points), ...woken];
}

const damage = (hero: Hero): Move => ({
  id: 'damage',
  title: 'Damage',
  vital: 'hit-points',
  closed: isIn(hero, 'dead') ? 'The dead take no more damage.' : undefined,
  fields: [amountField()],
  plan({ amount }) {
    const fatal = isIn(hero, 'mortal') || isIn(hero, 'frail');
    const falls = fatal || Number(amount) >= hitPointsLeft(hero);
    return changing(`${amount} damage`, [
      ...changeTo(hero, hitPoints(hero), falls ? 0 : hitPointsLeft(hero) - Number(amount)),
      ...(falls ? become(hero, fatal ? 'dead' : 'mortal') : []),
    ]);
  },
});

const heal = (hero: Hero): Move => ({
  id: 'heal',
  title: 'Heal',
  vital: 'hit-points',
  closed:
    whyNoHealing(hero) ??
    (hitPointsLeft(hero) === hitPoints(hero).max ? 'Hit points are at their maximum.' : undefined),
  fields: [amountField()],
  plan: ({ amount }) => changing('Healed', healing(hero, Number(amount))),
});

/** The ways out of each state. */
function stateMoves(hero: Hero): Move[] {
  const move = (id: string, title: string, closed: string | false, changes: () => TrackChange[]): Move => ({
    id,
    title,
    vital: true,
    closed: closed || undefined,
    fields: [],
    plan: () => changing(title, changes()),
  });
  const notMortal = !isIn(hero, 'mortal') && 'That is only for a character who is mortally wounded.';
  const down = isIn(hero, 'out-cold') || (hitPointsLeft(hero) === 0 && !whyNoHealing(hero));
  // A level that came meanwhile has raised the hit points with their maximum.
  const felled = changeTo(hero, hitPoints(hero), 0);
  return [
    move('stabilise', 'Stabilised', notMortal, () => become(hero, 'frail')),
    move('non-lethal', 'Non-lethal hit', notMortal, () => [...felled, ...become(hero, 'out-cold')]),
    move('die', 'Died', notMortal, () => [...felled, ...become(hero, 'dead', '')]),
    move(
      'come-round',
      'Come round',
      !down && 'Only a character who is out cold or stabilised comes round.',
      () => healing(hero, 1),
    ),
    move('mend', 'Mended', !isIn(hero, 'frail') && 'This character is not frail.', () => [
      ...become(hero, undefined, 'No longer frail'),
      ...(down ? healing(hero, 1) : []),
    ]),
  ];
}

function stateOf(hero: Hero, id: StateId): State {
  const state: State = STATES[id];
  if (id === 'frail' && hitPointsLeft(hero) === 0)
    return { ...state, note: `${STATES['out-cold'].note} ${state.note}` };
  const diesHard = id === 'mortal' && heldFoci(hero).some(({ focus }) => focus.id === 'die-hard');
  return diesHard
    ? { ...state, note: `${state.note} Die Hard needs no help, except against a Heavy weapon.` }
    : state;
}

export const wounds: ConditionRules<NovarionPack> = {
  tracks: (hero) => [hitPoints(hero), ...STATE_IDS.map(flagOf)],
  states: (hero) => STATE_IDS.filter((id) => isIn(hero, id)).map((id) => stateOf(hero, id)),
  moves: (hero) => [damage(hero), heal(hero), ...stateMoves(hero)],
  problems(hero) {
    const [state, another] = STATE_IDS.filter((id) => isIn(hero, id));
    if (another) return ['A character is in only one wounded state at a time.'];
    const up = hitPointsLeft(hero) > 0;
    if (!state) return up ? [] : ['A character with no hit points cannot be up and well.'];
    return up && state !== 'frail'
      ? [`A character who is ${STATES[state].name.toLowerCase()} has no hit points.`]
      : [];
  },
};
