import { afterAll, beforeAll } from 'vitest';
import { allocate } from '@/lib/engine/prompts/allocate';
import { pick } from '@/lib/engine/prompts/pick';
import { roll } from '@/lib/engine/prompts/roll';
import { SYSTEMS } from '@/lib/systems';
import { toy } from '../../engine/support/toy';

export const facts = (title, value) => [
  { kind: 'facts', title, rows: [{ label: title, value: String(value) }] },
];

/** What HardNova lacks: previews, and a purse that the party shares. Its steps are post, savings and luck. */
const crew = {
  ...toy,
  id: 'crew',
  name: 'Crew',
  *procedure(life) {
    life.begin(toy.chapters[0]);
    const options = ['helm', 'guns'].map((id) => ({ id, label: id }));
    life.set('post', yield* pick({ step: 'post', title: 'Post', options }));
    const { coins = 0 } = yield* allocate({
      step: 'savings',
      title: 'Savings',
      points: 3,
      rows: ['coins', 'drink'].map((id) => ({ id, label: id, base: 0, min: 0, max: 3, cost: 1 })),
      preview: (levels) => facts('Credits', (levels.coins ?? 0) * 100),
    });
    life.set('credits', coins * 100);
    life.set('luck', yield* roll({ step: 'luck', title: 'Luck', dice: [6], rows: [] }));
  },
  sheet: (values) => ({ headline: values.post ?? '', sections: [] }),
  effect: () => undefined,
  party: (members) => [
    {
      title: 'Purse',
      layout: 'facts',
      items: members.map(({ name, values }) => ({ label: name, value: values.credits })),
    },
  ],
};

/** Puts the system `crew` in the registry for the tests of a file. */
export function registerCrew() {
  beforeAll(() => void SYSTEMS.push(crew));
  afterAll(() => void SYSTEMS.pop());
}
