import seedrandom from 'seedrandom';
import { describe, expect, it } from 'vitest';
import { initialOf } from '@/lib/engine/play/fields';
import { autoAnswer, previewOf } from '@/lib/engine/prompts';
import { rulebookOf } from '@/lib/packs/rulebook';
import { pin } from '@/lib/engine/system';
import { characterDetails } from '@/lib/views/character';
import { explain } from '@/lib/views/explain';
import { findingsOf } from '@/lib/views/findings';
import { instructionsFor, newsFor } from '@/lib/views/gm-notices';
import { sheetCopyOf } from '@/lib/views/sheet-copy';
import { turnOf } from '@/lib/views/turn';
import { Refusal } from '@/lib/refusal';
import { SYSTEMS } from '@/lib/systems';
import { csvRowOf } from '@/server/exports/csv';
import { outlineOf } from '@/server/exports/outline';
import { entriesInWords } from '@/server/features/webhook/wording';
import { MOVES } from '../engine/support/random-play';
import { Table } from '../engine/support/table';
import { idsShownIn, memberIds, ownIds } from './support/ids';

const LIVES = Number(process.env.LIVES ?? 4);

/** What a finished character's rolls in play say, with their first choices and middling dice. */
function playOf({ system, rules }, values) {
  const actor = { id: 'self', name: 'Vex', values, tables: rules.pack.tables, texts: {}, play: {} };
  return (system.play?.sheetMoves(actor, []) ?? []).map((move) => {
    try {
      const plan = move.plan(Object.fromEntries(move.fields.map((field) => [field.id, initialOf(field)])));
      return [move, plan, plan.figures?.(), plan.read(plan.dice.map((sides) => Math.ceil(sides / 2)))];
    } catch (error) {
      if (error instanceof Refusal) return [move, error.message];
      throw error;
    }
  });
}

/** The pages, and the exports: Markdown and Discord are written from the outline, and the PDF from the copy. */
function* viewsOf({ character }) {
  const details = characterDetails(character, {});
  const copy = sheetCopyOf(character);
  const { Id, ...after } = Object.fromEntries(csvRowOf(copy).get('after'));
  yield [details, instructionsFor(details), newsFor(details, 'player'), findingsOf(character)];
  yield [copy, outlineOf(copy), after];
  yield entriesInWords(details.log, 0, 'Gail').map((line) => line.replaceAll('\\', ''));
  for (const { items, from } of details.sheet.sections) {
    if (from) yield explain(character, from);
    for (const item of items) yield explain(character, [item.id, ...(item.from ?? [])]);
  }
}

/** All that is shown in the course of a life, which a GM then adjusts and breaks into. */
function* shownIn(game, seed) {
  const random = seedrandom(seed);
  const any = (items) => items[Math.floor(random() * items.length)];
  const { system, rules } = game;
  const table = new Table(game);
  while (table.step) {
    const { prompt } = table.now;
    yield turnOf(table.character);
    if (prompt.kind !== 'roll') yield previewOf(prompt, autoAnswer(prompt, random));
    MOVES.play({ table, random });
  }
  const { values } = table;
  const offers = system.adjustments.offered(values, rules.pack.tables);
  yield [offers, playOf(game, values), system.party?.([{ name: 'Vex', values, tables: rules.pack.tables }])];
  const rolled = table.ofKind('roll').map(({ step }) => system.rollName(step, rules.pack.tables));
  expect(new Set(rolled).size).toBe(rolled.length);
  yield rolled;
  yield* viewsOf(table);
  const adjusted = new Set(values.dead ? [] : [any(offers), any(offers), any(offers)]);
  for (const { id, min, max, allowed = [min, max] } of adjusted)
    table.act({ kind: 'adjust', id, value: allowed.find((value) => value !== table.values[id]) });
  yield* viewsOf(table);
  const [answer, roll] = [any(table.ofKind('answer')), any(table.ofKind('roll'))];
  if (!values.dead) table.act({ kind: 'hand-over', to: memberIds[0] });
  table.act({ kind: 'request', target: answer.seq });
  if (roll) table.act({ kind: 'reject-roll', target: roll.seq });
  yield* viewsOf(table.act({ kind: 'reopen', target: answer.seq }));
}

describe.each(SYSTEMS)('$name shows no id to a person', (system) => {
  const ids = ownIds(system);

  it.each(system.presets)('in random lives, with the preset $name', ({ name, values }) => {
    const game = pin(system, values);
    const lives = Array.from({ length: LIVES }, (_, n) => [...shownIn(game, `${name} ${n}`)]);
    expect(idsShownIn(lives, ids)).toEqual([]);
  });

  it('in its rules or its lab', () => {
    const game = pin(system);
    const { scales, features } = system.measures(system.pack.tables, game.rules.houseRules);
    const named = features.map(({ label, options }) => [label, options.map(({ name }) => ({ name }))]);
    expect(idsShownIn([rulebookOf(game), scales, named], ids)).toEqual([]);
  });
});

it.each([
  'set skill.piloting-starships to 3',
  'entry 4, early-education/count',
  'piloting-starships',
  `Handed over to ${memberIds[0]}`,
  'Gain undefined',
])('the search finds %j', (label) => {
  expect(
    idsShownIn([{ id: 'skill.melee', step: 'early-education/count', label }], ownIds(SYSTEMS[0])),
  ).toHaveLength(1);
});
