import { Life } from '@/lib/engine/life';
import { checkChanges, quickMovesOf, totalsAfter } from '@/lib/engine/play/condition';
import { choicesShown } from '@/lib/engine/play/fields';
import { planMove } from '@/lib/engine/play/make';
import { answerProblem, described } from '@/lib/engine/prompts';
import { run } from '@/lib/engine/run';
import { pin } from '@/lib/engine/system';
import { vitalsOf } from '@/lib/views/vitals';

/** A finished character with these values, as the server would play it. */
export class Hero {
  constructor(system, values, houseRules = {}, pack = system.pack) {
    this.game = pin(system, houseRules, pack);
    this.rules = this.game.system.play;
    const { houseRules: house } = this.game.rules;
    this.actor = { id: 'hero', name: 'Hero', values, tables: pack.tables, house, texts: {}, play: {} };
  }

  get moves() {
    return [...this.rules.sheetMoves(this.actor, []), ...quickMovesOf(this.rules, this.actor, [])];
  }

  move(id) {
    return this.moves.find((move) => move.id === id);
  }

  /** What the form holds once these choices are made. */
  form(id, choices = {}) {
    return choicesShown(this.move(id).fields, choices);
  }

  plan(id, choices = {}, nameId = undefined) {
    return planMove(this.moves, id, choices, nameId).plan;
  }

  roll(id, choices, faces) {
    const plan = this.plan(id, choices);
    if (plan.dice.length !== faces.length) throw new Error(`${id} rolls ${plan.dice}`);
    return plan.read(faces);
  }

  /** The chance of each result. */
  odds(id, choices) {
    const rows = this.plan(id, choices).figures()[0]?.rows ?? [];
    return Object.fromEntries(rows.map(({ label, share }) => [label, share]));
  }

  change(...given) {
    const { changes, result } = this.plan(...given).read([]);
    const own = changes.filter(({ character }) => character === 'hero');
    checkChanges(this.rules, this.actor, own);
    this.actor = { ...this.actor, play: totalsAfter(this.actor.play, own) };
    return result;
  }

  get tracks() {
    return Object.fromEntries(
      vitalsOf(this.rules, this.actor).tracks.map(({ name, value }) => [name, value]),
    );
  }

  get states() {
    return vitalsOf(this.rules, this.actor).states;
  }

  get belongings() {
    return this.rules.condition.find((part) => part.belongings).belongings(this.actor);
  }

  get sheet() {
    return this.game.system.sheet(this.actor.values, this.actor.tables, this.actor);
  }

  /** The first item of the sheet with this label, or the first that a tap rolls. */
  item(label) {
    const found = this.sheet.sections.flatMap(({ items }) => items).filter((item) => item.label === label);
    return found.find(({ roll }) => roll) ?? found[0];
  }

  /** Plays an award with these faces and answers in turn, and gives the prompt that it stops at, if any. */
  award(award, amount, ...replies) {
    const { values, tables, house } = this.actor;
    const from = new Life(tables, house, 1);
    Object.assign(from.values, values);
    const respond = (prompt) => {
      const problem = replies.length > 0 && prompt.kind !== 'roll' && answerProblem(prompt, replies[0]);
      if (problem) throw new Error(problem);
      return replies.shift();
    };
    const { life, prompt } = run(this.game, respond, { from, awards: [{ seq: 7, award, amount }] });
    if (replies.length > 0) throw new Error('The award asked for less than it was given');
    if (!prompt) this.actor = { ...this.actor, values: { ...life.values } };
    return prompt && described(prompt);
  }
}
