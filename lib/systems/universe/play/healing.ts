import type { Move } from '@/lib/engine/play/move';
import { changeUpTo, changing, numberField, sum, type State, type TrackChange } from '@/lib/kit';
import { Refusal } from '@/lib/refusal';
import { counted } from '@/lib/words';
import {
  bodyTrack,
  full,
  hitsOn,
  isDead,
  lost,
  present,
  SHOCKED,
  type Physical,
  type UniverseActor,
} from './body';

// Everything about the present wounds is a total under `healing/`, and a new wound clears them all.

const HOURS_IN_A_DAY = 24;

/** The Treatment Results Table. */
const DAYS: [upTo: number, days: number][] = [
  [2, 1],
  [4, 3],
  [7, 6],
  [10, 10],
  [14, 16],
];
const MOST_DAYS = 24;

/** Hours towards the next point, multiplied by the treatment's divisor. */
const PROGRESS = 'healing/progress';

/** Ruling: where it is even either way, a point goes to one at 0, and then in this order. */
const ORDER: Physical[] = ['en', 'st', 'dx', 'ay'];

const add = ({ id: character }: UniverseActor, id: string, amount: number): TrackChange[] =>
  amount === 0 ? [] : [{ character, id, amount, words: '' }];

const totalsOf = ({ play }: UniverseActor, prefix = 'healing/'): [string, number][] =>
  Object.entries(play).filter(([id]) => id.startsWith(prefix));

export const startAfresh = (actor: UniverseActor): TrackChange[] =>
  totalsOf(actor).flatMap(([id, amount]) => add(actor, id, -amount));

type Care = 'diagnosis' | 'treatment';

/** Each result is a total of its own, so that rejecting one leaves the others as they were. */
export const careFor = (patient: UniverseActor, care: Care, result: number): TrackChange[] =>
  add(patient, `healing/${care}/${result}`, 1);

/** The most levels that a diagnosis has added, or the highest divisor from a treatment. */
export function bestCare(patient: UniverseActor, care: Care): number | undefined {
  const results = totalsOf(patient, `healing/${care}/`).map(([id]) => Number(id.split('/')[2]) || 0);
  return results.length > 0 ? Math.max(...results) : undefined;
}

/** What a treatment divides the days by. It passed if its margin is 0 or more. */
export function divisorOf(patient: UniverseActor, skilled: boolean, margin: number): number {
  const endurance = full(patient, 'en');
  if (skilled) return Math.max(1, endurance + Math.max(0, margin));
  return margin < 0 ? 1 : Math.max(1, Math.floor(endurance / 2));
}

const regained = ({ play }: UniverseActor, id: Physical): number => play[`healing/regained/${id}`] ?? 0;

/** The rate is set by the wounds at their worst, and does not quicken as they heal. */
function hoursUntreated(actor: UniverseActor): number {
  const points = hitsOn(actor) + sum(ORDER.map((id) => regained(actor, id)));
  return HOURS_IN_A_DAY * (DAYS.find(([upTo]) => points <= upTo)?.[1] ?? MOST_DAYS);
}

function timeInWords(exact: number): string {
  const hours = Math.max(1, Math.ceil(exact));
  const [days, more] = [Math.floor(hours / HOURS_IN_A_DAY), hours % HOURS_IN_A_DAY];
  return [days > 0 && counted(days, 'day'), more > 0 && counted(more, 'hour')].filter(Boolean).join(' ');
}

const divisorNow = (actor: UniverseActor): number => bestCare(actor, 'treatment') || 1;

export const rateInWords = (actor: UniverseActor, divisor = 1): string =>
  `A point returns every ${timeInWords(hoursUntreated(actor) / Math.max(divisor, divisorNow(actor)))}.`;

export function healingStates(actor: UniverseActor): State[] {
  if (hitsOn(actor) === 0 || isDead(actor)) return [];
  const has = (care: Care): boolean => bestCare(actor, care) !== undefined;
  const name = has('treatment') ? 'Treated' : has('diagnosis') ? 'Diagnosed' : 'Wounded';
  const progress = actor.play[PROGRESS] ?? 0;
  const next = timeInWords((hoursUntreated(actor) - progress) / divisorNow(actor));
  const note = `${rateInWords(actor)}${progress > 0 ? ` The next is due in ${next}.` : ''}`;
  return [{ name, note, tone: 'warn' }];
}

function shareEvenly(actor: UniverseActor, points: number): Map<Physical, number> {
  const gains = new Map<Physical, number>();
  const gain = (id: Physical): number => gains.get(id) ?? 0;
  const rank = (id: Physical): number =>
    2 * (regained(actor, id) + gain(id)) + Math.sign(present(actor, id) + gain(id));
  for (let point = 0; point < points; point++) {
    const [next] = ORDER.filter((id) => gain(id) < lost(actor, id)).sort((a, b) => rank(a) - rank(b));
    if (next) gains.set(next, gain(next) + 1);
  }
  return gains;
}

function heal(actor: UniverseActor, hours: number): TrackChange[] {
  const progress = (actor.play[PROGRESS] ?? 0) + hours * divisorNow(actor);
  const points = Math.min(hitsOn(actor), Math.floor(progress / hoursUntreated(actor)));
  const gains = [...shareEvenly(actor, points)];
  const healed = gains.flatMap(([id, gain]) => changeUpTo(actor, bodyTrack(actor, id), gain));
  if (points === hitsOn(actor)) return [...healed, ...startAfresh(actor)];
  return [
    ...healed,
    ...gains.flatMap(([id, gain]) => add(actor, `healing/regained/${id}`, gain)),
    ...add(actor, PROGRESS, (progress % hoursUntreated(actor)) - (actor.play[PROGRESS] ?? 0)),
  ];
}

export function whyNoHealing(actor: UniverseActor): string | undefined {
  if (isDead(actor)) return 'The dead do not heal.';
  return hitsOn(actor) === 0 ? 'There are no wounds to heal.' : undefined;
}

const timePasses = (actor: UniverseActor): Move => ({
  id: 'heal',
  title: 'Let time pass',
  help: 'Points return evenly. Roll first for each hour that a characteristic is at 0.',
  vital: true,
  closed: whyNoHealing(actor),
  fields: [
    { kind: 'number', id: 'days', label: 'Days', min: 0, max: 1000, initial: 1 },
    { kind: 'number', id: 'hours', label: 'Hours', min: 0, max: 1000, initial: 0 },
  ],
  plan(choices) {
    const hours = Number(choices.days) * HOURS_IN_A_DAY + Number(choices.hours);
    if (hours === 0) throw new Refusal('Healing takes at least an hour.');
    const changes = [...heal(actor, hours), ...add(actor, SHOCKED.id, -(actor.play[SHOCKED.id] ?? 0))];
    const none = changes.every(({ words }) => !words) ? { result: 'No point back yet' } : {};
    return changing(`Healed for ${timeInWords(hours)}`, changes, none);
  },
});

const treatedElsewhere = (actor: UniverseActor): Move => ({
  id: 'treated',
  title: 'Note a treatment',
  help: 'For one that was not rolled from a sheet, after a successful diagnosis.',
  vital: true,
  closed: whyNoHealing(actor),
  fields: [
    {
      kind: 'one',
      id: 'healer',
      label: 'The healer was',
      options: [
        { id: 'skilled', label: 'Skilled' },
        { id: 'unskilled', label: 'Unskilled' },
      ],
    },
    numberField('margin', 'Margin', 'The chance less the roll, so below 0 for a failure.', -200, 300),
  ],
  plan({ healer, margin }) {
    const divisor = divisorOf(actor, healer === 'skilled', Number(margin));
    return changing('Treated', careFor(actor, 'treatment', divisor), { result: rateInWords(actor, divisor) });
  },
});

export const healingMoves = (actor: UniverseActor): Move[] => [timePasses(actor), treatedElsewhere(actor)];

export const healingProblems = (actor: UniverseActor): string[] =>
  totalsOf(actor).some(([, amount]) => amount < 0) ? ['Those wounds have healed or worsened since.'] : [];
