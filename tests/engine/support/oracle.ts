import { expect } from 'vitest';
import { answerProblem } from '@/lib/engine/prompts';
import { run } from '@/lib/engine/run';
import { rulesHashOf } from '@/lib/engine/system';

// These read nothing but the entries and the procedure: none of the engine's bookkeeping, and not its replay.

const sameRoll = (a, b) => a.step === b.step && String(a.dice) === String(b.dice);

const STRIKES = ['undo', 'void', 'reject-roll', 'mulligan', 'reopen', 'set-roll'];

const STATUS_AFTER = {
  submit: 'submitted',
  approve: 'approved',
  'withdraw-approval': 'submitted',
  return: 'draft',
};

const offersOn = ({ system }, life) => system.adjustments?.offered(life.values, life.tables) ?? [];

function adjust(game, life, { id, value }) {
  const { min, max, allowed } = offersOn(game, life).find((offer) => offer.id === id) ?? {};
  if (!(value >= min && value <= max) || allowed?.includes(value) === false) return;
  // No step of the life is behind what a GM sets.
  life.cause = undefined;
  if (game.system.adjustments.apply) game.system.adjustments.apply(life, id, value);
  else life.set(id, value);
}

/** Whether these rules take every standing answer, and ask for nothing more. */
function fitsWhole(game, standing) {
  const unasked = new Set(standing.filter(({ kind }) => kind === 'answer'));
  const { prompt } = run(game, (asked) => {
    const entry = standing.find((candidate) => sameRoll(candidate, asked));
    unasked.delete(entry);
    return entry?.faces ?? (entry && !answerProblem(asked, entry.value) ? entry.value : undefined);
  });
  return !prompt && unasked.size === 0;
}

/** Each prompt takes the earliest standing entry for it. */
function walk(game, standing, adjustments = []) {
  const used = [];
  const { life, prompt } = run(game, (asked) => {
    const entry = standing.find((candidate) => sameRoll(candidate, asked));
    if (entry?.kind === 'answer') expect(answerProblem(asked, entry.value)).toBeUndefined();
    if (entry) used.push(entry);
    return entry?.faces ?? entry?.value;
  });
  const unused = standing.filter((entry) => !used.includes(entry));
  if (!prompt) for (const entry of adjustments) adjust(game, life, entry);
  return {
    values: life.values,
    step: prompt?.step,
    used,
    unused,
    offers: prompt || life.values.dead ? [] : offersOn(game, life),
  };
}

/** `games` are the one that the ledger opens with, and any that it may be moved to. `onRoll` sees what stood before each roll. */
function standingAfter(games, entries, onRoll = () => {}) {
  let [game] = games;
  let standing = [];
  let adjustments = [];
  let status = 'draft';
  for (const entry of entries) {
    if (entry.kind === 'roll') onRoll(entry, standing);
    if (entry.kind === 'repin') game = games.find((each) => rulesHashOf(each) === entry.rules);
    if (STRIKES.includes(entry.kind)) standing = standing.filter(({ seq }) => seq !== entry.target);
    if (BREAKS.includes(entry.kind) && !(status === 'approved' && fitsWhole(game, standing)))
      status = 'draft';
    status = STATUS_AFTER[entry.kind] ?? status;
    if (entry.kind === 'adjust') adjustments.push(entry);
    if (entry.kind === 'remove-adjustment')
      adjustments = adjustments.filter(({ seq }) => seq !== entry.target);
    if (entry.kind === 'rewind') {
      adjustments = [];
      const { used } = walk(game, standing);
      standing = used.slice(
        0,
        used.findIndex(({ seq }) => seq === entry.target),
      );
    }
    if ('step' in entry) standing.push(entry);
  }
  return { game, standing, adjustments, status };
}

/** The life that a ledger tells. */
export function lifeOf(games, entries) {
  const { game, standing, adjustments, status } = standingAfter(games, entries);
  return { ...walk(game, standing, adjustments), adjustments, status };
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
    [...BREAKS, 'roll', 'typed-roll', 'adjust', 'submit'].includes(entry.kind) ||
    [...used, ...unused].includes(entry);
  return !entries.slice(target + 1).some(blocks);
}
