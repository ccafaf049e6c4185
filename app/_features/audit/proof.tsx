import type { ReactNode } from 'react';
import { commitmentTo, rollFaces, seedFor } from '@/lib/dice/roll';
import type { EntryOf, DiceEntry } from '@/lib/ledger/entries';
import type { AnyEntry } from '@/lib/ledger/play-entries';
import { Hashes } from '../character/hashes';

const GIVEN = {
  'typed-roll': 'The player rolled physical dice and typed in the faces, so there is no key to check.',
  'set-roll': 'The GM set these faces by a ruling, so there is no key to check.',
};

interface Step {
  title: string;
  words: string;
  rows: [label: string, value: string][];
}

function diceSteps(roll: EntryOf<'roll'>, entries: readonly AnyEntry[]): Step[] {
  const { key, nonce, step, dice, faces } = roll;
  // The rolls of a batch share a key, so the commitment to it comes before the first of them.
  const commitEntry = entries
    .filter((entry) => 'commit' in entry)
    .findLast((entry) => entry.seq < roll.seq && !(entry.kind === 'roll' && entry.key === key));
  return [
    {
      title: 'The server committed to a key',
      words:
        'It published the hash of a secret key before the roll, so it could not change the key afterwards.',
      rows: [[`Commitment, in entry ${commitEntry?.seq}`, commitEntry?.commit ?? '']],
    },
    {
      title: 'The roller’s browser added a nonce',
      words: 'The server could not foresee this random number, and the browser did not know the key.',
      rows: [['Nonce', nonce]],
    },
    {
      title: 'The server revealed the key',
      words: 'Its SHA-256 must be the commitment.',
      rows: [
        ['Key', key],
        ['SHA-256, worked out here', commitmentTo(key)],
      ],
    },
    {
      title: 'The faces follow',
      words: 'The key, the nonce and the step give a seed, and the seed gives the faces.',
      rows: [
        ['Step', step],
        ['Seed, worked out here', seedFor(key, nonce, step)],
        ['Faces, worked out here', rollFaces(key, nonce, step, dice).join(' ')],
        ['Faces in the ledger', faces.join(' ')],
      ],
    },
  ];
}

/** Shows, step by step, how a roll's faces were derived. */
export function Proof({ roll, entries }: { roll: DiceEntry; entries: readonly AnyEntry[] }): ReactNode {
  const steps: Step[] = [
    ...(roll.kind === 'roll'
      ? diceSteps(roll, entries)
      : [{ title: 'The faces were given', words: GIVEN[roll.kind], rows: [] }]),
    {
      title: `It is entry ${roll.seq} of its ledger`,
      words: 'Each entry holds the hash of the one before it, so none can be changed unseen.',
      rows: [
        ['Hash of the entry before', roll.prev],
        ['Hash of this entry', roll.hash],
      ],
    },
  ];
  return (
    <ol aria-label="Proof" className="space-y-5 border-t border-line pt-4">
      {steps.map(({ title, words, rows }, index) => (
        <li key={title} className="flex gap-3">
          <span
            aria-hidden
            className="grid size-7 shrink-0 place-items-center rounded-full border border-accent font-mono text-sm text-accent"
          >
            {index + 1}
          </span>
          <div className="min-w-0 space-y-1.5">
            <h3>{title}</h3>
            <p className="text-sm text-dim">{words}</p>
            {rows.length > 0 && <Hashes rows={rows} />}
          </div>
        </li>
      ))}
    </ol>
  );
}
