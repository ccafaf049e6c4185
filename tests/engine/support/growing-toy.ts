import { pick } from '@/lib/engine/prompts/pick';
import { roll } from '@/lib/engine/prompts/roll';
import { pin } from '@/lib/engine/system';
import { verify } from '@/lib/verifier';
import { toyLife } from './lives';
import { Table } from './table';
import { toy } from './toy';

const KNACKS = ['wit', 'grit'];

/** A level for each 3 XP. It adds a d6 to `health`, and 1 to a knack that is under 4. */
function* gainLevels(life, { amount, step }) {
  life.add('xp', amount);
  while (life.values.xp >= 3 * (life.values.level ?? 1)) {
    const level = (life.values.level ?? 1) + 1;
    life.set('level', level);
    life.add('health', yield* roll({ step: step(`${level}/health`), title: 'Health', dice: [6], rows: [] }));
    const options = [...KNACKS, 'luck'].map((id) => ({
      id,
      label: id,
      closed: id !== 'luck' && life.values[id] >= 4 ? 'A knack stops at 4.' : undefined,
    }));
    life.add(yield* pick({ step: step(`${level}/knack`), title: 'Knack', options }), 1);
  }
}

export const growingToy = {
  ...toy,
  adjustments: {
    offered: () => ['health', 'xp', ...KNACKS].map((id) => ({ id, label: id, min: 0, max: 99 })),
  },
  awards: [
    {
      id: 'xp',
      name: 'Experience',
      rule: '2',
      amount: { min: 1, max: 30, usual: 3, unit: 'XP' },
      prefix: 'level',
      starting: true,
      grow: gainLevels,
    },
    {
      id: 'rise',
      name: 'Rise',
      claimed: true,
      options: ({ values }) =>
        KNACKS.map((id) => ({ id, label: id, closed: values[id] >= 4 ? 'A knack stops at 4.' : undefined })),
      grow: (life, { of }) => life.add(of, 1),
    },
  ],
};

export const GROWING = pin(growingToy);

/** Plays `toyLife` at a table: wit 3, grit 0. */
export const lived = (table = new Table(GROWING)) =>
  toyLife()
    .entries.slice(1)
    .reduce(
      (so, { kind, step, value, faces }) =>
        so.act(kind === 'roll' ? { kind: 'typed-roll', step, faces } : { kind, step, value }),
      table,
    );

export const veteran = () => lived().submit().verdict('approve');

export const verified = (table) => verify(table.file, [growingToy]);
