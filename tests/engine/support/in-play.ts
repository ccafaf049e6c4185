import { checkChanges, quickMovesOf, totalsAfter } from '@/lib/engine/play/condition';
import { planMove } from '@/lib/engine/play/make';
import { vitalsOf } from '@/lib/views/vitals';

/** A finished character whose quick changes are planned and judged as the server's are. Each method returns it. */
export function inPlay({ play: rules }, values, tables) {
  const made = [];
  function apply(changes) {
    checkChanges(rules, self.actor, changes);
    self.actor = { ...self.actor, play: totalsAfter(self.actor.play, changes) };
    return self;
  }
  const self = {
    actor: { id: 'me', name: 'Ada', values, tables, texts: {}, play: {} },
    get vitals() {
      return vitalsOf(rules, self.actor);
    },
    /** Each present value, by name. */
    get tracks() {
      return Object.fromEntries(self.vitals.tracks.map(({ name, value }) => [name, value]));
    },
    get states() {
      return self.vitals.states.map(({ name }) => name);
    },
    track: (name) => self.vitals.tracks.find((track) => track.name === name),
    make(move, choices = {}) {
      const { changes } = planMove(quickMovesOf(rules, self.actor, []), move, choices).plan.read([]);
      apply(changes);
      made.push(changes);
      return self;
    },
    /** Takes a change's place among those made, from 0. */
    undo: (index) => apply(made[index].map((change) => ({ ...change, amount: -change.amount }))),
    adjust: (changed) =>
      Object.assign(self, { actor: { ...self.actor, values: { ...self.actor.values, ...changed } } }),
  };
  return self;
}
