import { LIMITS } from '@/lib/limits';
import { Refusal } from '@/lib/refusal';
import { counted } from '@/lib/words';
import type { Amounts } from '../prompts/amounts';
import { PARTY, type ConditionRules, type Move } from './move';
import { changing } from './quick';
import type { Track } from './track';

// A counter that the GM names is a total of the party's, whose id describes it. Each character then has it as a track.

const DEFINITION = /^(counter\/(@\w+))\/(\d+)\/(\d+)$/;

export const isCounterId = (total: string): boolean => total.startsWith('counter/');

const LARGEST = 9_999;

const countersIn = (partyPlay: Amounts = {}): (Track & { definition: string })[] =>
  Object.entries(partyPlay)
    .filter(([, place]) => place > 0)
    .sort(([, a], [, b]) => a - b)
    .flatMap(([definition]) => {
      const [, id, name, start, max] = DEFINITION.exec(definition) ?? [];
      return id && name ? { id, name, start: Number(start), max: Number(max) || undefined, definition } : [];
    });

function addCounter(play: Amounts): Move {
  const counters = countersIn(play);
  // Its total is its place in the list.
  const amount = Math.max(0, ...counters.map(({ definition }) => play[definition] ?? 0)) + 1;
  const number = { kind: 'number', min: 0, max: LARGEST, initial: 0 } as const;
  return {
    id: 'add-counter',
    title: 'Add a counter',
    help: 'Every character gets it among their vitals, and keeps a count of their own.',
    asksName: 'Name',
    vital: true,
    fields: [
      { ...number, id: 'start', label: 'Starts at' },
      { ...number, id: 'max', label: 'At most', hint: 'Leave it at 0 for no limit.' },
    ],
    plan({ start, max }, name) {
      if (max && Number(start) > Number(max)) throw new Refusal('A counter cannot start above its limit.');
      const id = `counter/${name}/${start}/${max}`;
      return changing('New counter', [{ character: PARTY, id, amount, words: String(name) }]);
    },
  };
}

function removeCounter(play: Amounts): Move[] {
  const counters = countersIn(play);
  if (counters.length === 0) return [];
  const options = counters.map(({ id, name }) => ({ id, label: name }));
  return [
    {
      id: 'remove-counter',
      title: 'Remove a counter',
      help: 'Undoing this brings it back, with everyone’s counts.',
      vital: true,
      fields: [{ kind: 'one', id: 'counter', label: 'Counter', options }],
      plan: ({ counter }) =>
        changing(
          'Counter removed',
          counters
            .filter(({ id }) => id === counter)
            .map(({ definition: id, name }) => ({
              character: PARTY,
              id,
              amount: -(play[id] ?? 0),
              words: name,
            })),
        ),
    },
  ];
}

/** Part of every game's condition. */
export const COUNTERS: ConditionRules = {
  tracks: ({ partyPlay }) => countersIn(partyPlay).map(({ definition, ...track }) => track),
  partyMoves: ({ play }) => [addCounter(play), ...removeCounter(play)],
  partyProblems: ({ play }) =>
    countersIn(play).length > LIMITS.counters
      ? [`A campaign has at most ${counted(LIMITS.counters, 'counter')}.`]
      : [],
};
