import { expect } from 'vitest';
import { answerProblem } from '@/lib/engine/prompts';
import { run } from '@/lib/engine/run';
import { rulesHashOf } from '@/lib/engine/system';

// These read nothing but the entries and the procedure: none of the engine's bookkeeping, and not its replay.

const sameRoll = (a, b) => a.step === b.step && String(a.dice) === String(b.dice);

const STRIKES = ['undo', 'void', 'reject-roll', 'mulligan', 'reopen', 'set-roll'];

/** Each prompt takes the earliest standing entry for it. */
function walk(game, standing) {
  const used = [];
  const { life, prompt } = run(game, (asked) => {
    const entry = standing.find((candidate) => sameRoll(candidate, asked));
    if (entry?.kind === 'answer') expect(answerProblem(asked, entry.value)).toBeUndefined();
    if (entry) used.push(entry);
    return entry?.faces ?? entry?.value;
  });
  const unused = standing.filter((entry) => !used.includes(entry));
  return { values: life.values, step: prompt?.step, used, unused };
}

/** `games` are the one that the ledger opens with, and any that it may be moved to. `onRoll` sees what stood before each roll. */
function standingAfter(games, entries, onRoll = () => {}) {
  let [game] = games;
  let standing = [];
  for (const entry of entries) {
    if (entry.kind === 'roll') onRoll(entry, standing);
    if (entry.kind === 'repin') game = games.find((each) => rulesHashOf(each) === entry.rules);
    if (STRIKES.includes(entry.kind)) standing = standing.filter(({ seq }) => seq !== entry.target);
    if (entry.kind === 'rewind') {
      const { used } = walk(game, standing);
      standing = used.slice(
        0,
        used.findIndex(({ seq }) => seq === entry.target),
      );
    }
    if ('step' in entry) standing.push(entry);
  }
  return { game, standing };
}

/** The life that a ledger tells. */
export function lifeOf(games, entries) {
  const { game, standing } = standingAfter(games, entries);
  return walk(game, standing);
}

/** Rolls of a step and dice for which an earlier roll had not been struck out. Only a GM or a mulligan strikes one. */
export function ungrantedRolls(games, entries) {
  const fresh = [];
  standingAfter(
    games,
    entries,
    (roll, standing) => standing.some((earlier) => sameRoll(earlier, roll)) && fresh.push(roll),
  );
  const byPlayer = ({ kind, by, target }) =>
    by !== 'gm' && kind !== 'mulligan' && kind !== 'request' && entries[target]?.faces;
  return [...fresh, ...entries.filter(byPlayer)];
}

/** The kinds that break into a life. */
export const BREAKS = ['reject-roll', 'rewind', 'reopen', 'repin', 'mulligan', 'set-roll'];

/** Whether an undo of `target` would be lawful at the end of this ledger. */
export function mayUndo(games, entries, target) {
  const { used, unused } = lifeOf(games, entries);
  const place = used.findIndex(({ seq }) => seq === target);
  if (place < 0 || used.slice(place).some(({ faces }) => faces)) return false;
  const blocks = (entry) =>
    [...BREAKS, 'roll', 'typed-roll', 'submit'].includes(entry.kind) || [...used, ...unused].includes(entry);
  return !entries.slice(target + 1).some(blocks);
}
