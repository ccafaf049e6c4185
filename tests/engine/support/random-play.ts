import seedrandom from 'seedrandom';
import { expect } from 'vitest';
import { autoAnswer } from '@/lib/engine/prompts';
import { rulesHashOf } from '@/lib/engine/system';
import { Refusal, Stale } from '@/lib/refusal';
import { nonceOf } from './ledger';
import { lifeOf, mayUndo } from './oracle';
import { Table } from './table';

function playStep(table, random) {
  const { prompt } = table.now;
  if (prompt.kind !== 'roll') return table.answer(prompt.step, autoAnswer(prompt, random));
  return table.act({ ...table.rollAct(), nonce: nonceOf(random.int32() >>> 0) });
}

/** Plays on to the end of the life with automatic choices. */
export function finish(table, random = seedrandom('finish')) {
  for (let steps = 0; table.step; steps++) {
    if (steps > 500) throw new Error('The life does not end');
    playStep(table, random);
  }
  return table;
}

function expectRefused(table, act, refusal = Refusal) {
  const state = () => JSON.stringify([table.entries, table.values, table.step, table.character.status]);
  const before = state();
  expect(() => table.act(act)).toThrow(refusal);
  expect(state()).toBe(before);
}

const AFTER_APPROVAL = ['adjust', 'remove-adjustment', 'withdraw-approval'];

/** The engine's status has been held to the oracle's since the last move. */
function attempt(table, lawful, act) {
  const open = table.character.status !== 'approved' || AFTER_APPROVAL.includes(act.kind);
  return lawful && open ? table.act(act) : expectRefused(table, act);
}

/** What a player or a GM might do next. Each knows from the ledger alone whether it should be refused. */
export const MOVES = {
  play({ table, random }) {
    if (table.step) playStep(table, random);
  },
  finish: ({ table, random }) => finish(table, random),
  undo({ table, games, any, random }) {
    const answers = table.ofKind('answer');
    const target = (random() < 0.7 ? answers.at(-1) : any(answers))?.seq ?? 0;
    attempt(table, mayUndo(games, table.entries, target), { kind: 'undo', target });
  },
  reject({ table, any, random, stands }) {
    // A roll for a number of rolls does most to reshape a life, so those get half the rejections.
    const rolls = table.ofKind('roll');
    const counts = rolls.filter(({ step }) => step.endsWith('/count'));
    const roll = any(counts.length > 0 && random() < 0.5 ? counts : rolls);
    attempt(table, stands(roll), { kind: 'reject-roll', target: roll?.seq ?? 0 });
  },
  approveRoll({ table, any, stands }) {
    const roll = any(table.ofKind('roll'));
    const withdrawn = table.ofKind('withdraw-approval').map(({ target }) => target);
    const approved =
      table.ofKind('approve-roll').some(({ target }) => target === roll.seq) ||
      table.ofKind('approve').some(({ seq }) => seq > roll?.seq && !withdrawn.includes(seq));
    attempt(table, stands(roll) && !approved, { kind: 'approve-roll', target: roll?.seq ?? 0 });
  },
  submitOrReturn({ table, life }) {
    if (life.status === 'submitted') table.verdict('return');
    else attempt(table, !table.step && !life.values.dead, { kind: 'submit' });
  },
  repeat({ table, any }) {
    const old = any(table.entries.filter(({ step }) => step && step !== table.step));
    if (!old) return;
    expectRefused(table, table.rollAct(old.step));
    expectRefused(table, { kind: 'answer', step: old.step, value: old.value ?? '6' });
  },
  cheat({ table, any }) {
    const value = any(['no-such-option', { 'no-such-row': 1 }, ['6']]);
    expectRefused(table, { kind: 'answer', step: table.step ?? 'more', value });
    expectRefused(table, { ...table.rollAct(table.step ?? 'more'), key: 'f'.repeat(64) });
  },
};

/** The GM's other tools, and what a campaign may allow a player. */
export const DESK_MOVES = {
  rewind({ table, any, life }) {
    const roll = any(table.ofKind('roll'));
    attempt(table, life.used.includes(roll), { kind: 'rewind', target: roll?.seq ?? 0 });
  },
  reopen({ table, any, stands }) {
    const answer = any(table.ofKind('answer'));
    attempt(table, stands(answer), { kind: 'reopen', target: answer?.seq ?? 0 });
  },
  repin({ table, games, any }) {
    const game = any(games);
    const moves = rulesHashOf(game) !== table.entries.findLast(({ rules }) => rules).rules;
    if (moves) table.repin(game);
    else expectRefused(table, { kind: 'repin', rules: rulesHashOf(game) }, Stale);
  },
  setRoll({ table, any, life, facesFor }) {
    const roll = any(table.ofKind('roll'));
    if (!roll) return;
    attempt(table, life.used.includes(roll), {
      kind: 'set-roll',
      step: roll.step,
      faces: facesFor(roll),
      target: roll.seq,
    });
  },
  type({ table, facesFor }) {
    const { prompt } = table.now;
    if (prompt?.kind === 'roll')
      table.act({ kind: 'typed-roll', step: prompt.step, faces: facesFor(prompt) });
  },
  mulligan({ table, any, stands }) {
    const roll = any(table.ofKind('roll').slice(-2));
    const since = table.entries.slice((roll?.seq ?? 0) + 1);
    const wentOn = since.some(
      ({ kind, key }) =>
        ['answer', 'typed-roll', 'set-roll', 'adjust', 'submit'].includes(kind) || (key && key !== roll.key),
    );
    attempt(table, stands(roll) && !wentOn, { kind: 'mulligan', target: roll?.seq ?? 0 });
  },
};

function approve({ table, random }) {
  // A life that ends in death is approved only once the GM has rejected a roll, which may have to be an earlier one.
  for (let back = 0; finish(table, random).values.dead; back++) {
    const rolls = table.now.trail.filter(({ entry }) => entry.faces);
    table.act({ kind: 'reject-roll', target: rolls.at(-1 - (back % rolls.length)).entry.seq });
  }
  if (table.character.status === 'draft') table.submit();
  if (table.character.status === 'submitted') table.verdict('approve');
}

/** Approval, and what a GM can still do after it. */
export const APPROVAL_MOVES = {
  approve,
  withdraw({ table, any, life }) {
    const approvals = table.ofKind('approve');
    const approval = any(approvals.slice(-2));
    const lawful = life.status === 'approved' && approval === approvals.at(-1);
    attempt(table, lawful, { kind: 'withdraw-approval', target: approval?.seq ?? 0 });
  },
  adjust({ table, any, life, random }) {
    const { id = 'none', min = 0, max = 0, allowed } = any(life.offers) ?? {};
    const value = allowed ? any(allowed) : min + Math.floor(random() * (max - min + 1));
    attempt(table, id !== 'none' && life.values[id] !== value, { kind: 'adjust', id, value });
  },
  removeAdjustment({ table, any, life }) {
    const entry = any(table.ofKind('adjust'));
    attempt(table, life.adjustments.includes(entry), { kind: 'remove-adjustment', target: entry?.seq ?? 0 });
  },
};

/** Makes the moves, holding the engine to the oracle after each, then takes the character to approval. */
export function playMoves(games, moves, seed) {
  const random = seedrandom(String(seed));
  const any = (items) => items[Math.floor(random() * items.length)];
  const facesFor = ({ dice }) => dice.map((sides) => 1 + Math.floor(random() * sides));
  const table = new Table(games[0]);
  let life = lifeOf(games, table.entries);
  const stands = (entry) => life.used.includes(entry) || life.unused.includes(entry);
  for (const move of [...moves, 'finish']) {
    ({ ...MOVES, ...DESK_MOVES, ...APPROVAL_MOVES })[move]({
      table,
      games,
      life,
      random,
      any,
      stands,
      facesFor,
    });
    life = lifeOf(games, table.entries);
    expect([table.values, table.step, table.character.status]).toEqual([life.values, life.step, life.status]);
  }
  approve({ table, random });
  return table;
}
