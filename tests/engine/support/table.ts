import { rollFaces } from '@/lib/dice/roll';
import { withGames, replayOf } from '@/lib/engine/character/character';
import { open, perform, toFile } from '@/lib/engine/character/perform';
import { underWay } from '@/lib/engine/character/phase';
import { rulesHashOf } from '@/lib/engine/system';
import { GM, nonceOf, OPENING, PLAYER, secretsOf } from './ledger';

const GM_KINDS = [
  'approve-roll',
  'reject-roll',
  'rewind',
  'reopen',
  'repin',
  'set-roll',
  'decline',
  'adjust',
  'remove-adjustment',
  'approve',
  'withdraw-approval',
  'return',
  'refuse',
  'hand-over',
  'reinstate',
  'award',
  'remove-award',
];

export const viaJson = (value) => JSON.parse(JSON.stringify(value));

/** A player, a GM and an honest server around one character. Every act goes through the review rules. */
export class Table {
  constructor(game, character = open(game, OPENING, PLAYER)) {
    this.character = character;
  }

  get entries() {
    return this.character.entries;
  }

  get now() {
    return replayOf(underWay(this.character));
  }

  /** The values of the last approved sheet. `values` are those of an open phase. */
  get played() {
    return replayOf(this.character).life.values;
  }

  get step() {
    return this.now.prompt?.step;
  }

  get values() {
    return this.now.life.values;
  }

  get file() {
    return viaJson(toFile(this.character, {}));
  }

  /** For each void so far, the step that it voided and why. */
  get voids() {
    return this.ofKind('void').map(({ target, cause }) => `${this.entries[target].step} ${cause}`);
  }

  ofKind(kind) {
    return this.entries.filter((entry) => entry.kind === kind);
  }

  at(step) {
    return this.entries.filter((entry) => entry.step === step);
  }

  latest(step) {
    return this.at(step).at(-1);
  }

  act(act) {
    this.character = perform(this.character, act, GM_KINDS.includes(act.kind) ? GM : PLAYER);
    return this;
  }

  rollAct(step = this.step) {
    return { kind: 'roll', step, ...secretsOf(new Set(this.ofKind('roll').map(({ key }) => key)).size) };
  }

  /** Searches for a nonce that gives these faces, one for each roll of the batch, so that the ledger verifies. */
  roll(...faces) {
    const { batch } = this.now;
    if (batch.length !== faces.length) throw new Error(`${this.step} starts a batch of ${batch.length}`);
    const act = this.rollAct();
    for (let n = 0; n < 100_000; n++) {
      const nonce = nonceOf(n);
      const fits = ({ step, dice }, index) => rollFaces(act.key, nonce, step, dice)[0] === faces[index];
      if (batch.every(fits)) return this.act({ ...act, nonce });
    }
    throw new Error(`No nonce gives ${faces}`);
  }

  answer(step, value) {
    return this.act({ kind: 'answer', step, value });
  }

  undo(step) {
    return this.act({ kind: 'undo', target: this.latest(step).seq });
  }

  reject(step) {
    return this.act({ kind: 'reject-roll', target: this.latest(step).seq });
  }

  approveRoll(step) {
    return this.act({ kind: 'approve-roll', target: this.latest(step).seq });
  }

  /** An act whose target is the latest entry for a step. */
  on(kind, step, more = {}) {
    return this.act({ kind, target: this.latest(step).seq, ...more });
  }

  repin(game) {
    this.character = withGames(this.character, [game]);
    return this.act({ kind: 'repin', rules: rulesHashOf(game) });
  }

  submit() {
    return this.act({ kind: 'submit' });
  }

  /** `approve` or `return`, on the latest submission. */
  verdict(kind) {
    return this.act({ kind, target: this.ofKind('submit').at(-1).seq });
  }

  /** An act whose target is the latest entry of one of some kinds. */
  onLatest(kind, ...kinds) {
    return this.act({ kind, target: this.entries.findLast((entry) => kinds.includes(entry.kind)).seq });
  }

  withdraw() {
    return this.onLatest('withdraw-approval', 'approve', 'approve-on-trust');
  }

  removeAdjustment() {
    return this.onLatest('remove-adjustment', 'adjust');
  }

  award(award, amount = 1, of) {
    return this.act({ kind: 'award', award, amount, of, order: `order-${this.entries.length}` });
  }

  takeBack() {
    return this.onLatest('remove-award', 'award');
  }

  fork() {
    return new Table(undefined, this.character);
  }
}
