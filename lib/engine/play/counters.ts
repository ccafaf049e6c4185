import { LIMITS } from '@/lib/limits';
import { Refusal } from '@/lib/refusal';
import { counted } from '@/lib/words';
import type { Amounts } from '../prompts/amounts';
import type { Field } from './fields';
import { PARTY, type ConditionRules, type Move, type PlayChange } from './move';
import { changing } from './quick';
import type { Track } from './track';

// A counter that the GM names is a total of the party's, whose id describes it. Each character then has it as a track.
// A later name is a second total, so that a renaming can be undone and each name erased with its own author.

const DEFINITION = /^(counter\/(@\w+))\/(\d+)\/(\d+)$/;

export const isCounterId = (total: string): boolean => total.startsWith('counter/');

const LARGEST = 9_999;

interface Counter extends Track {
  definition: string;
  /** The total that gives it a later name. */
  renaming?: string;
}

const renamingPrefix = (id: string): string => `${id}/name/`;

const countersIn = (partyPlay: Amounts = {}): Counter[] =>
  Object.entries(partyPlay)
    .filter(([, place]) => place > 0)
    .sort(([, a], [, b]) => a - b)
    .flatMap(([definition]) => {
      const [, id, first, start, max] = DEFINITION.exec(definition) ?? [];
      if (!id || !first) return [];
      const prefix = renamingPrefix(id);
      const renaming = Object.keys(partyPlay).find((total) => total.startsWith(prefix));
      const name = renaming?.slice(prefix.length) ?? first;
      return { id, name, start: Number(start), max: Number(max) || undefined, definition, renaming };
    });

const withoutRenaming = ({ renaming }: Counter): PlayChange[] =>
  renaming ? [{ character: PARTY, id: renaming, amount: -1 }] : [];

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

function changeCounters(play: Amounts): Move[] {
  const counters = countersIn(play);
  if (counters.length === 0) return [];
  const options = counters.map(({ id, name }) => ({ id, label: name }));
  const fields: Field[] = [{ kind: 'one', id: 'counter', label: 'Counter', options }];
  const chosen = (id: unknown): Counter => counters.find((counter) => counter.id === id) as Counter;
  return [
    {
      id: 'rename-counter',
      title: 'Rename a counter',
      help: 'Everyone keeps their count.',
      asksName: 'New name',
      vital: true,
      fields,
      plan(choices, name = '') {
        const counter = chosen(choices.counter);
        const renaming = { character: PARTY, id: renamingPrefix(counter.id) + name, amount: 1 };
        const changes = [...withoutRenaming(counter), renaming];
        return changing('Counter renamed', [], { result: `${counter.name} → ${name}`, changes });
      },
    },
    {
      id: 'remove-counter',
      title: 'Remove a counter',
      help: 'Undoing this brings it back, with everyone’s counts.',
      vital: true,
      fields,
      plan(choices) {
        const counter = chosen(choices.counter);
        const { definition: id, name } = counter;
        const changes = [{ character: PARTY, id, amount: -(play[id] ?? 0) }, ...withoutRenaming(counter)];
        return changing('Counter removed', [], { result: name, changes });
      },
    },
  ];
}

/** Part of every game's condition. */
export const COUNTERS: ConditionRules = {
  tracks: ({ partyPlay }) => countersIn(partyPlay).map(({ definition, renaming, ...track }) => track),
  partyMoves: ({ play }) => [addCounter(play), ...changeCounters(play)],
  partyProblems: ({ play }) =>
    countersIn(play).length > LIMITS.counters
      ? [`A campaign has at most ${counted(LIMITS.counters, 'counter')}.`]
      : [],
};
