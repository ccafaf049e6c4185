import seedrandom from 'seedrandom';
import { expect } from 'vitest';
import { autoAnswer } from '@/lib/engine/prompts';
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

/** What a player or a GM might do next. Each knows from the ledger alone whether it should be refused. */
export const MOVES = {
  play({ table, random }) {
    if (table.step) playStep(table, random);
  },
  finish: ({ table, random }) => finish(table, random),
  undo({ table, game, any, random }) {
    const answers = table.ofKind('answer');
    const target = (random() < 0.7 ? answers.at(-1) : any(answers))?.seq ?? 0;
    if (mayUndo(game, table.entries, target)) table.act({ kind: 'undo', target });
    else expectRefused(table, { kind: 'undo', target });
  },
  reject({ table, any, random }) {
    // A roll for a number of rolls does most to reshape a life, so those get half the rejections.
    const rolls = table.ofKind('roll');
    const counts = rolls.filter(({ step }) => step.endsWith('/count'));
    const target = any(counts.length > 0 && random() < 0.5 ? counts : rolls)?.seq ?? 0;
    const rejected = table.ofKind('reject-roll').some((entry) => entry.target === target);
    if (target && !rejected) table.act({ kind: 'reject-roll', target });
    else expectRefused(table, { kind: 'reject-roll', target });
  },
  approveRoll({ table, any }) {
    const target = any(table.ofKind('roll'))?.seq ?? 0;
    if (target && !table.entries.some((entry) => entry.target === target)) {
      table.act({ kind: 'approve-roll', target });
    } else expectRefused(table, { kind: 'approve-roll', target });
  },
  submitOrReturn({ table }) {
    const last = table.entries.findLast(({ kind }) => ['submit', 'return', 'reject-roll'].includes(kind));
    if (last?.kind === 'submit') table.verdict('return');
    else if (table.step) expectRefused(table, { kind: 'submit' });
    else table.submit();
  },
  repeat({ table, any }) {
    const old = any(table.entries.filter(({ step }) => step && step !== table.step));
    if (!old) return;
    expectRefused(table, table.rollAct(old.step), Stale);
    expectRefused(table, { kind: 'answer', step: old.step, value: old.value ?? '6' }, Stale);
  },
  cheat({ table, any }) {
    const value = any(['no-such-option', { 'no-such-row': 1 }, ['6']]);
    expectRefused(table, { kind: 'answer', step: table.step ?? 'more', value });
    expectRefused(table, { ...table.rollAct(table.step ?? 'more'), key: 'f'.repeat(64) });
  },
};

/** Makes the moves, holding the engine to the oracle after each, then takes the character to approval. */
export function playMoves(game, moves, seed) {
  const random = seedrandom(String(seed));
  const any = (items) => items[Math.floor(random() * items.length)];
  const table = new Table(game);
  for (const move of [...moves, 'finish']) {
    MOVES[move]({ table, game, random, any });
    const { values, step } = lifeOf(game, table.entries);
    expect([table.values, table.step]).toEqual([values, step]);
  }
  if (table.character.status === 'draft') table.submit();
  return table.verdict('approve');
}
