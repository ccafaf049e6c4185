import { oddsOfTotal } from '@/lib/dice/odds';
import type { ConditionRules, Move, MoveResult } from '@/lib/engine/play/move';
import {
  amountField,
  chanceFigure,
  changeBy,
  changed,
  changeTo,
  changing,
  numberField,
  type TrackChange,
} from '@/lib/kit';
import { D10, D100 } from '../dice';
import type { UniversePack } from '../pack/schema';
import {
  atZero,
  bodyStates,
  bodyTrack,
  DIED,
  full,
  isDead,
  lastingTrack,
  PHYSICAL,
  present,
  scoreName,
  SHOCKED,
  type Physical,
  type UniverseActor,
} from './body';
import { healingMoves, healingProblems, healingStates, startAfresh } from './healing';
import { hitAt, type Hit } from './hit-table';

const LASTING_HARM = 10;
const DEATH = 2;

/** Close combat and accidents read the armor column for two fires. */
const CLOSE_FIRES = 2;

const unsaid = (changes: TrackChange[]): TrackChange[] => changes.map((change) => ({ ...change, words: '' }));

const wound = (actor: UniverseActor, losses: Hit['losses']): TrackChange[] => [
  ...losses.flatMap(([id, points]) => changeBy(actor, bodyTrack(actor, id), -points)),
  ...startAfresh(actor),
];

/** The last die is the shock check, which only one who is hurt and still conscious makes. */
function readHit(actor: UniverseActor, hit: Hit, faces: readonly number[], how: string): MoveResult {
  const details = hit.armor ? [how, hit.armor] : [how];
  const dropped = [faces.length - 1];
  if (hit.losses.length === 0) return { result: 'Unhurt', tone: 'good', details, dropped };
  const changes = wound(actor, hit.losses);
  const left = (id: Physical): number => present(actor, id) - (new Map(hit.losses).get(id) ?? 0);
  if (left('en') === 0) {
    details.push(left('st') === 0 ? 'Dead.' : 'Unconscious.');
    return changed(changes, { tone: 'bad', details, dropped });
  }
  const [die = 0, mentalPower] = [faces.at(-1), present(actor, 'mp')];
  const shocked = die > mentalPower;
  details.push(
    `${shocked ? 'In shock' : 'No shock'}: ${die} against ${scoreName(actor, 'mp')} ${mentalPower}.`,
  );
  if (shocked) changes.push(...unsaid(changeTo(actor, SHOCKED, 1)));
  return changed(changes, { tone: 'bad', details });
}

const byFire = { when: { field: 'from', among: ['fire'] } };

const takeHit = (actor: UniverseActor): Move => ({
  id: 'hit',
  title: 'Take a hit',
  help: 'Reads the Hit Table, takes the points off, and checks for shock.',
  atHand: 'asks',
  closed: isDead(actor) ? 'The dead take no more hits.' : undefined,
  fields: [
    {
      kind: 'one',
      id: 'from',
      label: 'From',
      options: [
        { id: 'fire', label: 'Weapon fire' },
        { id: 'close', label: 'Close combat or an accident' },
      ],
    },
    {
      ...numberField('strength', 'Hit Strength', 'The weapon’s, which is added to a d10.', 0, 100),
      ...byFire,
    },
    { kind: 'number', id: 'fires', label: 'Shots that hit', min: 1, max: 20, initial: 1, ...byFire },
    {
      ...numberField('total', 'Total', 'What it came to on the Hit Table.', 0, 200),
      when: { field: 'from', among: ['close'] },
    },
    numberField('defense', 'Defense Rating', 'Of the armor worn, against this kind of harm.', 0, 20),
  ],
  plan({ from, strength, fires = CLOSE_FIRES, total, defense }) {
    const added = Number(strength) * Number(fires);
    const mentalPower = present(actor, 'mp');
    return {
      title: 'Hit Table',
      dice: from === 'fire' ? [...D10, ...D10] : D10,
      figures: () => [
        chanceFigure(
          'Shock, if hurt',
          'On a d10',
          `over ${mentalPower}`,
          oddsOfTotal(D10, mentalPower + 1, 10),
        ),
      ],
      read(faces) {
        const sum = from === 'fire' ? (faces[0] ?? 0) + added : Number(total);
        const how =
          from === 'fire' ? `Rolled ${faces[0]}, Hit Strength +${added}: ${sum}.` : `A total of ${sum}.`;
        return readHit(actor, hitAt(actor, sum, Number(fires), Number(defense)), faces, how);
      },
    };
  },
});

/** The characteristic stays at 0, which is now one nearer to its full rating. */
const lastingHarm = (actor: UniverseActor, id: Physical): TrackChange[] => [
  ...unsaid(changeBy(actor, lastingTrack(actor, id), 1)),
  {
    character: actor.id,
    id: bodyTrack(actor, id).id,
    amount: 1,
    words: `Full ${scoreName(actor, id)} ${full(actor, id)} → ${full(actor, id) - 1}`,
  },
];

const hourAtZero = (actor: UniverseActor, ids: Physical[]): Move => ({
  id: 'lasting-harm',
  title: 'An hour at 0',
  help: 'A d100 for each characteristic at 0. On 10 or less it loses a point for good, and for Endurance a 1 or 2 kills.',
  atHand: 'asks',
  fields: [],
  plan: () => ({
    title: 'Lasting harm',
    dice: ids.flatMap(() => D100),
    figures: () => [
      chanceFigure('Lasting harm, for each', 'On', '10 or less', oddsOfTotal(D100, 1, LASTING_HARM)),
      ...(ids.includes('en') ? [chanceFigure('Death', 'On', '1 or 2', oddsOfTotal(D100, 1, DEATH))] : []),
    ],
    read(faces) {
      const face = (id: Physical): number => faces[ids.indexOf(id)] ?? Infinity;
      const details = ids.map((id) => `${scoreName(actor, id)}: rolled ${face(id)}.`);
      if (face('en') <= DEATH)
        return changed(changeTo(actor, DIED, 1), { result: 'Dead', tone: 'bad', details });
      const harmed = ids.filter((id) => face(id) <= LASTING_HARM && full(actor, id) > 0);
      if (harmed.length === 0) return { result: 'No lasting harm', tone: 'good', details };
      return changed(
        harmed.flatMap((id) => lastingHarm(actor, id)),
        { tone: 'bad', details },
      );
    },
  }),
});

export function hitRolls(actor: UniverseActor): Move[] {
  const ids = isDead(actor) ? [] : atZero(actor);
  return [takeHit(actor), ...(ids.length > 0 ? [hourAtZero(actor, ids)] : [])];
}

const lose = (actor: UniverseActor, id: Physical): Move => ({
  id: `lose-${id}`,
  title: 'Lose points',
  vital: bodyTrack(actor, id).id,
  fields: [amountField()],
  plan: ({ amount }) => changing('', wound(actor, [[id, Number(amount)]])),
});

const shockEnds = (actor: UniverseActor): Move => ({
  id: 'end-shock',
  title: 'End the shock',
  vital: true,
  everyone: true,
  closed: actor.play[SHOCKED.id] && !isDead(actor) ? undefined : 'There is no shock to end.',
  fields: [],
  plan: () => changing('', changeTo(actor, SHOCKED, 0), { result: 'Out of shock' }),
});

export const wounds: ConditionRules<UniversePack> = {
  tracks: (actor) => [
    ...PHYSICAL.flatMap((id) => [bodyTrack(actor, id), lastingTrack(actor, id)]),
    DIED,
    SHOCKED,
  ],
  states: (actor) => [...bodyStates(actor), ...healingStates(actor)],
  moves: (actor) => [...PHYSICAL.map((id) => lose(actor, id)), shockEnds(actor), ...healingMoves(actor)],
  problems: healingProblems,
};
