import { parsePack } from '@/lib/packs/inspect';
import { planMove } from '@/lib/engine/play/make';
import { answerProblem } from '@/lib/engine/prompts';
import { run } from '@/lib/engine/run';
import { pin } from '@/lib/engine/system';
import { micronauts } from '@/lib/systems/micronauts';
import { Table } from '@/tests/engine/support/table';
import { DICE } from './book';

/**
 * Plays a script, which gives a face or an answer for each step id, up to the first step that it leaves out.
 * Throws on an answer that the server would refuse, and on a scripted step that is never reached.
 */
export function play(script, { house = {}, pack = micronauts.pack, texts = {}, totals = {} } = {}) {
  const asked = {};
  const { life, prompt } = run(pin(micronauts, house, pack), (next) => {
    asked[next.step] = next;
    const reply = script[next.step];
    if (reply === undefined) return undefined;
    if (next.kind === 'roll') return [reply];
    const problem = answerProblem(next, reply);
    if (problem) throw new Error(problem);
    return reply;
  });
  const missed = Object.keys(script).filter((step) => script[step] !== undefined && !asked[step]);
  if (missed.length > 0) throw new Error(`Never reached ${missed.join(', ')}; stopped at ${prompt?.step}`);
  const { values } = life;
  const actor = { id: 'me', name: 'Me', values, tables: pack.tables, texts, play: totals };
  return { life, values, asked, next: prompt, actor, sheet: micronauts.sheet(values, pack.tables, actor) };
}

/** Gives a script's answers through a ledger. */
export function seated(script) {
  const table = new Table(pin(micronauts));
  while (table.step) table.answer(table.step, script[table.step]);
  return table;
}

export const rowOf = (table, id) => table.rows.find((row) => row.id === id);

export const itemsOf = (sheet, title) => sheet.sections.find((section) => section.title === title).items;

export const itemOf = (sheet, label) =>
  sheet.sections.flatMap(({ items }) => items).find((item) => item.label === label);

/** A notation with its underlines as `_D8_` and its italics as `*d6*`. */
export const marked = ({ runs }) =>
  runs.map(({ text, style }) => ({ underline: `_${text}_`, italic: `*${text}*` })[style] ?? text).join('');

/** The built-in pack after a GM's edit, checked as an upload is. */
export function edited(edit) {
  const pack = structuredClone(micronauts.pack);
  edit(pack.tables, pack);
  return parsePack(micronauts.packSchema, pack);
}

/** The answer that gives each trait the die of so many sides. */
export const placing = (sides) =>
  Object.fromEntries(Object.entries(sides).map(([trait, die]) => [trait, DICE.indexOf(die) + 1]));

/** The Acroyear of the published example: Endurance D10 + D10 + d10, and Armour D6 + D8 + d10. */
export const ACROYEAR = {
  species: 'acroyear',
  'assign/attributes': placing({ agility: 6, precision: 8, strength: 12, endurance: 10, enigma: 4 }),
  'assign/talents': placing({ blast: 10, duel: 12, pilot: 8, fly: 6, technical: 4 }),
  'assign/identity': placing({ species: 10, calling: 8, fate: 4, weapon: 12, armour: 6 }),
  'assign/racial': placing({ strength: 12, endurance: 10, duel: 6, weapon: 4, armour: 8 }),
};

/** The Homeworlder of the published example: Agility D12 + D8, and Duel D8. Enigma is D10 + d6, Fate D12 + D6. */
export const HOMEWORLDER = {
  species: 'homeworlder',
  'assign/attributes': placing({ agility: 12, precision: 8, strength: 6, endurance: 4, enigma: 10 }),
  'assign/talents': placing({ blast: 10, duel: 8, pilot: 12, fly: 6, technical: 4 }),
  'assign/identity': placing({ species: 6, calling: 10, fate: 12, weapon: 8, armour: 4 }),
  'assign/racial': placing({ agility: 8, precision: 12, blast: 10, calling: 4, fate: 6 }),
};

export const HEALER = { calling: 'healer' };
export const SIDEKICK = { fate: 'sidekick' };
export const MENTOR = { calling: 'mentor-shadow-priest', 'calling/label': 'mentor' };
export const ARCHVILLAIN = { fate: 'villain-archvillain', 'fate/label': 'archvillain' };

/** A whole persona, a Healer and Sidekick unless the changes say otherwise. */
export const whole = (dice, changes = {}) => ({
  ...dice,
  ...HEALER,
  ...SIDEKICK,
  weapon: 'melee',
  armour: 'worn',
  signature: 'written',
  background: 'written',
  ...changes,
});

export const movesOf = ({ actor }, others = []) => micronauts.play.sheetMoves(actor, others);

export const planOf = (persona, move, choices = {}, others = []) =>
  planMove(movesOf(persona, others), move, choices).plan;
