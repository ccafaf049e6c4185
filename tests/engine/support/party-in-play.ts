import { checkChanges, checkPartyChanges, quickMovesOf, totalsAfter } from '@/lib/engine/play/condition';
import { planMove } from '@/lib/engine/play/make';
import { PARTY } from '@/lib/engine/play/move';
import { nameIdFrom } from '@/lib/engine/play/names';
import { vitalsOf } from '@/lib/views/vitals';

/** Finished characters, as `{ id: { values, tables } }`, whose changes are planned and judged as the server's are. */
export function partyInPlay(system, members) {
  const rules = system.play;
  const names = {};
  const totals = { [PARTY]: {} };
  const actor = (id) => ({
    id,
    name: id,
    texts: {},
    names,
    ...members[id],
    play: totals[id] ?? {},
    partyPlay: totals[PARTY],
  });
  const stash = () => ({ play: totals[PARTY], tables: Object.values(members)[0].tables });
  const part = rules.condition.find(({ belongings }) => belongings);

  function apply(changes) {
    const holders = [...new Set(changes.map(({ character }) => character))];
    const own = (id) => changes.filter(({ character }) => character === id);
    for (const id of holders) {
      if (id === PARTY) checkPartyChanges(rules, stash(), own(id));
      else checkChanges(rules, actor(id), own(id));
    }
    for (const id of holders) totals[id] = totalsAfter(totals[id] ?? {}, own(id));
    return changes;
  }
  const belongings = (id) => (id === PARTY ? part.stash(stash()) : part.belongings(actor(id)));
  return {
    actor,
    apply,
    belongings,
    /** Gives the changes that it made, for `undo`. */
    make(id, move, choices = {}, name = '') {
      const nameId = nameIdFrom(`${Object.keys(names).length}`.padStart(20, '0'));
      names[nameId] = name;
      const others = Object.keys(members).flatMap((other) => (other === id ? [] : actor(other)));
      const { plan } = planMove(quickMovesOf(rules, actor(id), others), move, choices, nameId);
      return apply(plan.read([]).changes);
    },
    undo: (changes) => apply(changes.map((change) => ({ ...change, amount: -change.amount }))),
    cash: (id) => belongings(id).money.amount,
    counts: (id) =>
      Object.fromEntries(belongings(id).things.map(({ name, count }) => [names[name] ?? name, count])),
    facts: (id) => Object.fromEntries(belongings(id).facts.map(({ label, value }) => [label, value])),
    track: (id, name) => vitalsOf(rules, actor(id)).tracks.find((track) => track.name === name)?.value,
    section(id, title) {
      const { values, tables } = members[id];
      return system.sheet(values, tables, actor(id)).sections.find((each) => each.title === title).items;
    },
  };
}
