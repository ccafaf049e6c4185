import { checkChanges, quickMovesOf, totalsAfter } from '@/lib/engine/play/condition';
import { planMove } from '@/lib/engine/play/make';
import { universe } from '@/lib/systems/universe';
import { vitalsOf } from '@/lib/views/vitals';
import { skills } from './play';

/** No two are alike, so a sum shows which were added. */
const SCORES = { st: 5, en: 6, dx: 7, ay: 8, in: 9, mp: 4, ld: 3, em: 10, ag: 2 };

/** A character in play, with these skill levels. `more` adds to its values, or names a characteristic. */
export class Hero {
  others = [];

  constructor(levels = {}, more = {}, id = 'hero') {
    const values = Object.entries({ ...SCORES, ...skills(levels), ...more }).map(([key, value]) => [
      key in SCORES ? `characteristic.${key}` : key,
      value,
    ]);
    const { tables } = universe.pack;
    this.actor = { id, name: id, values: Object.fromEntries(values), tables, texts: {}, play: {} };
  }

  with(...others) {
    this.others = others;
    return this;
  }

  plan(id, choices = {}) {
    const refs = this.others.map(({ actor }) => ({ id: actor.id, name: actor.name, actor }));
    const moves = [
      ...universe.play.sheetMoves(this.actor, refs),
      ...quickMovesOf(universe.play, this.actor, refs),
    ];
    return planMove(moves, id, choices).plan;
  }

  apply(changes = []) {
    for (const { actor } of [this, ...this.others]) {
      const own = changes.filter(({ character }) => character === actor.id);
      checkChanges(universe.play, actor, own);
      actor.play = totalsAfter(actor.play, own);
    }
  }

  /** Makes a move with these faces, and keeps what it changes. */
  make(id, choices, ...faces) {
    const plan = this.plan(id, choices);
    if (plan.dice.length !== faces.length) throw new Error(`${id} takes ${plan.dice.length} dice`);
    const result = plan.read(faces);
    this.apply(result.changes);
    return result;
  }

  reject({ changes }) {
    this.apply(changes.map((change) => ({ ...change, amount: -change.amount })));
  }

  task(task, face, choices) {
    return this.make('task', { task, ...choices }, ...[face ?? []].flat());
  }

  /** A percentile task's chance, as its figure gives it. */
  chance(task, choices) {
    const [{ title }] = this.plan('task', { task, ...choices }).figures();
    return Number(title.replace('A chance of ', '').replace('−', '-'));
  }

  odds(task, choices) {
    const [{ rows }] = this.plan('task', { task, ...choices }).figures();
    return Object.fromEntries(rows.map(({ label, value }) => [label, parseFloat(value)]));
  }

  /** The faces that earn a point in a skill, which is the task's own unless one is named. */
  earningFaces(task, choices, skill = task.split('/')[0]) {
    const plan = this.plan('task', { task, ...choices });
    const faces = Array.from({ length: plan.dice[0] }, (_, index) => index + 1);
    return faces.filter((face) => plan.read([face]).changes?.some(({ id }) => id === `experience/${skill}`));
  }

  points(skill) {
    return this.actor.play[`experience/${skill}`] ?? 0;
  }

  /** Strength, Endurance, Dexterity and Agility. */
  get body() {
    return vitalsOf(universe.play, this.actor).tracks.map(({ value }) => value);
  }

  get states() {
    return Object.fromEntries(
      vitalsOf(universe.play, this.actor).states.map(({ name, note }) => [name, note]),
    );
  }

  lose(losses) {
    for (const [id, amount] of Object.entries(losses)) this.make(`lose-${id}`, { amount });
    return this;
  }
}
