import seedrandom from 'seedrandom';
import { describe, expect, it } from 'vitest';
import { autoAnswer } from '@/lib/engine/prompts';
import { replay } from '@/lib/engine/replay';
import { apply, begin } from '@/lib/engine/character/apply';
import { withGames } from '@/lib/engine/character/character';
import { load } from '@/lib/engine/character/perform';
import { ReplayCache } from '@/lib/engine/replay-cache';
import { traceOf } from '@/lib/engine/character/trace';
import { pin } from '@/lib/engine/system';
import { verify } from '@/lib/verifier';
import { characterDetails } from '@/lib/views/character';
import { Row } from '@/lib/language/model';
import { SYSTEMS } from '@/lib/systems';
import { hardnova } from '@/lib/systems/hardnova';
import { novaLife, novaYouth } from './support/lives';
import { DESK_MOVES, MOVES, playMoves } from './support/random-play';
import { viaJson } from './support/table';

/** HardNova, counting each prompt that its procedure works out, and each time that it is asked what can be adjusted. */
function workOf(read) {
  let work = 0;
  function* procedure(life) {
    const steps = hardnova.procedure(life);
    for (let next = steps.next(); !next.done; next = steps.next(yield next.value)) work++;
  }
  const offered = (...args) => (work++, hardnova.adjustments.offered(...args));
  read({ ...hardnova, procedure, adjustments: { ...hardnova.adjustments, offered } });
  return work;
}

const READERS = {
  'loading and viewing':
    ({ ledger }) =>
    (system) =>
      characterDetails(load(pin(system), ledger), {}),
  verifying: (file) => (system) => expect(verify(file, [system]).result).toBe('verified'),
};

const anyTraining = (table, round) =>
  table.answer('training', autoAnswer(table.now.prompt, seedrandom(String(round))));

const face = (round) => 1 + (round % 6);
const lastRoll = (table) => table.ofKind('roll').at(-1).step;

/** Each leaves the life where it can be done again. */
const ROUNDS = {
  'undos of ever new answers': [novaYouth, (table, round) => anyTraining(table, round).undo('training')],
  'undos two deep': [
    novaYouth,
    (table, round) =>
      anyTraining(table, round % 3)
        .answer('gimmick/1', 'gimmicks.done')
        .undo('gimmick/1')
        .undo('training'),
  ],
  mulligans: [novaYouth, (table, round) => table.on('mulligan', lastRoll(table)).roll(face(round))],
  rejections: [novaYouth, (table, round) => table.reject(lastRoll(table)).roll(face(round))],
  rewinds: [novaYouth, (table, round) => table.on('rewind', lastRoll(table)).roll(face(round))],
  'reopened choices': [novaLife, (table) => table.on('reopen', 'event').answer('event', 'skip')],
  'declined requests': [
    novaYouth,
    (table) =>
      table.on('request', lastRoll(table)).act({ kind: 'decline', target: table.entries.length - 1 }),
  ],
  'returned submissions': [novaLife, (table) => table.submit().verdict('return')],
  'withdrawn approvals': [() => novaLife().submit(), (table) => table.verdict('approve').withdraw()],
};

function fileAfter(rounds, [start, round]) {
  const table = start();
  for (let done = 0; done < rounds; done++) round(table, done);
  return table.file;
}

describe.each(Object.entries(READERS))('%s', (_, reader) => {
  const extraWork = (kind, few, many) =>
    workOf(reader(fileAfter(many, kind))) - workOf(reader(fileAfter(few, kind)));

  // A plain entry costs one prompt, and a round is two entries or more.
  it.each(Object.entries(ROUNDS))('works out no more than a prompt for each round of %s', (_, kind) => {
    expect(extraWork(kind, 24, 84)).toBeLessThanOrEqual(60);
  });

  it('checks each adjustment once, and applies it once', () => {
    const adjust = (table, round) =>
      table.act({ kind: 'adjust', id: 'ability.fitness', value: 1 + (round % 2) });
    expect(extraWork([novaLife, adjust], 10, 70)).toBeLessThanOrEqual(2 * 60);
  });

  it('does not live the life again for an adjustment that is removed', () => {
    const round = (table) =>
      table.act({ kind: 'adjust', id: 'ability.fitness', value: 1 }).removeAdjustment();
    expect(extraWork([novaLife, round], 10, 70)).toBeLessThanOrEqual(2 * 60);
  });
});

it('loads undos two deep of ever new answers at no further cost, and still says what each was', () => {
  const round = (table, done) =>
    anyTraining(table, done).answer('gimmick/1', 'gimmicks.done').undo('gimmick/1').undo('training');
  const [few, many] = [50, 110].map((rounds) => fileAfter(rounds, [novaYouth, round]));
  const reader = READERS['loading and viewing'];
  expect(workOf(reader(many))).toBe(workOf(reader(few)));

  const told = reader(many)(hardnova).log.filter(({ step }) => step === 'gimmick/1');
  const { title, outcome } = characterDetails(novaLife().character, {}).log.find(
    ({ step }) => step === 'gimmick/1',
  );
  expect(told).toMatchObject(Array(110).fill({ fate: 'undone', title, outcome }));
});

/** A roll on a game file's table holds its rows, which link back to the table. */
const plain = (value) =>
  JSON.parse(JSON.stringify(value, (_, inner) => (inner instanceof Row ? inner.id : inner)));

it.each(SYSTEMS)('traces a life of $name as it replays, whatever is done to it', (system) => {
  const random = seedrandom(system.id);
  const names = [...Array(20).fill('play'), 'undo', 'undo', ...Object.keys({ ...MOVES, ...DESK_MOVES })];
  const moves = Array.from({ length: 80 }, () => names[Math.floor(random() * names.length)]);
  const games = [pin(system)];
  const played = playMoves(games, moves, 1).character;
  const [opening, ...rest] = viaJson(played.entries);
  // The prompts are compared too, since a procedure must not alter one that it has asked.
  // An option is described only where a life has stopped, which depends on how the trace was reached.
  const asked = (prompt) => ({
    ...prompt,
    options: prompt?.options?.map(({ detail, facts, rollStep, ...rest }) => rest),
  });
  const told = ({ trail, prompt }) =>
    plain([trail.map(({ game, ...moment }) => ({ ...moment, prompt: asked(moment.prompt) })), asked(prompt)]);

  let character = withGames(begin(games[0], opening), games);
  const states = rest.map((entry) => (character = apply(character, entry))).filter((_, seq) => seq % 5 === 0);
  for (const { standing, traces } of [character, ...states])
    expect(told(traceOf({ standing, traces, replays: new ReplayCache() }))).toEqual(told(replay(standing)));
  expect(viaJson(characterDetails(character, {}))).toEqual(viaJson(characterDetails(played, {})));
});

it.each(SYSTEMS)('caches a life of $name as it replays, in whatever order its states are read', (system) => {
  const random = seedrandom(`cache ${system.id}`);
  const names = [...Array(20).fill('play'), 'undo', ...Object.keys({ ...MOVES, ...DESK_MOVES })];
  const moves = Array.from({ length: 60 }, () => names[Math.floor(random() * names.length)]);
  const games = [pin(system)];
  const [opening, ...rest] = viaJson(playMoves(games, moves, 1).entries);
  const told = ({ life, trail, prompt, batch, adjusted }) =>
    plain([
      life.values,
      life.story,
      trail.map(({ entry, changes }) => [entry.seq, changes]),
      prompt,
      batch,
      adjusted,
    ]);

  let character = withGames(begin(games[0], opening), games);
  const states = rest.map((entry) => (character = apply(character, entry)));
  const replays = new ReplayCache();
  // Mostly forwards, which resumes, with some steps back.
  for (let place = 0; place < states.length; place += random() < 0.2 ? -Math.min(place, 3) : 3) {
    const { standing } = states[place];
    expect(told(replays.get(standing))).toEqual(told(replay(standing)));
  }

  const past = (each) => [
    told({ ...each, prompt: each.prompt?.step, batch: each.batch.map(({ step }) => step) }),
    each.life.chapter,
    each.trail.map(({ story }) => story),
  ];
  const forwards = new ReplayCache();
  for (const { standing } of states) forwards.get(standing);
  for (const { standing } of states) expect(past(forwards.recall(standing))).toEqual(past(replay(standing)));
});
