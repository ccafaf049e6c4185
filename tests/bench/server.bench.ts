// A roll over HTTP, on the production build. docs/performance.md has the method.
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { withBoardgame } from './support/boardgame';
import { bareMutations, clientOf, readyRoll } from './support/browser';
import { figure, interleave, printTable } from './support/measure';
import { sightings } from './support/sightings';
import { cookieOf, megabytesOf, onStage } from './support/stage';
import { fillTo, lateLives, makeWorld, PLAYERS } from './support/world';

const ALONE = { warmUp: 10, rounds: 200 };
const CROWD = { warmUp: 3, rounds: 5, each: 4 };
const WATCHED = 300;
const GROWTH = { warmUp: 200, rounds: 300 };

/** Lets a server finish what it put off until after its reply, which would otherwise slow the next sample. */
const settle = (call) => sleep(5, call);

/** Each of `readies` makes a call ready, and only that call is timed. */
const timeCalls = (readies, options) =>
  interleave(readies, { ...options, prepare: async (ready) => settle(await ready()) });

/** For each player, a function that readies a roll of their next character. */
const rollsOf = (server, players) =>
  Promise.all(
    players.map(async ({ id, characters }) => {
      const client = clientOf(server, await cookieOf(id));
      return () => readyRoll(client, characters.pop());
    }),
  );

const inTurn =
  (readies, turn = 0) =>
  () =>
    readies[turn++ % readies.length]();

/** For each crowd, calls a second while all its players call at once. The crowds take turns. Any error is fatal. */
async function throughputs(crowds) {
  const burstOf = (readies) => async () => {
    const queues = await Promise.all(
      readies.map((ready) => Promise.all(Array.from({ length: CROWD.each }, ready))),
    );
    return () =>
      Promise.all(queues.map((calls) => calls.reduce((last, call) => last.then(call), Promise.resolve())));
  };
  const times = await timeCalls(crowds.map(burstOf), CROWD);
  return times.map(({ median }, place) => (crowds[place].length * CROWD.each * 1000) / median);
}

async function againstBare(server, { players, quitters }) {
  const rolls = await rollsOf(server, players);
  const bares = quitters.map((id) => bareMutations(server, id));
  return withBoardgame(players.length, async (moves) => {
    // It is so much the quicker that it needs more calls to warm up.
    for (let count = 0; count < 100; count++) await Promise.all(moves.map((move) => move()));
    const crowds = [rolls, bares, moves.map((move) => () => move)];
    const crowd = await throughputs(crowds);
    const alone = await timeCalls(
      crowds.map((readies) => inTurn(readies)),
      ALONE,
    );
    return { crowd, alone: alone.map(({ median }) => median) };
  });
}

async function asItGrows({ folder, serve }, lives) {
  const folders = [join(folder, 'small'), join(folder, 'large')];
  const { players } = await makeWorld(folders[0], { lives, each: 10 });
  cpSync(...folders, { recursive: true });
  const sizes = [await fillTo(folders[0], 1_000), await fillTo(folders[1], 100_000)];
  for (const { characters, entries } of sizes)
    console.log(`${figure(characters)} characters, ${figure(entries)} entries`);
  const readies = [];
  for (const data of folders)
    readies.push(inTurn(await rollsOf(await serve(data), structuredClone(players))));
  return (await timeCalls(readies, GROWTH)).map(({ median }) => median);
}

const ms = (time) => `${figure(time, time < 1 ? 2 : 1)} ms`;
const rate = (calls) => `${figure(calls)}/s`;
const atMost = (limit) => ({ words: `at most ${limit}`, holds: (ratio) => ratio <= limit });
const atLeast = (limit) => ({ words: `at least ${limit}`, holds: (ratio) => ratio >= limit });
const verdict = (holds) => (holds ? 'met' : 'missed');

const row = (name, show, measured, against, target) => [
  name,
  show(measured),
  show(against),
  figure(measured / against, 2),
  target ? `${target.words}: ${verdict(target.holds(measured / against))}` : 'none',
];

await onStage(async (stage) => {
  const lives = lateLives();
  console.log(`Lives of ${lives.map(({ life }) => life.entries.length).join(', ')} entries`);
  const data = join(stage.folder, 'main');
  const samples = ALONE.warmUp + ALONE.rounds + WATCHED;
  const each = (CROWD.warmUp + CROWD.rounds) * CROWD.each + Math.ceil(samples / PLAYERS) + 2;
  const world = await makeWorld(data, { lives, each });
  const server = await stage.serve(data);

  // A server that has served nothing has yet to load most of its code.
  const [{ id, characters }] = world.players;
  const [cookie, characterId] = [await cookieOf(id), characters.pop()];
  await (await fetch(`${server.origin}/characters/${characterId}`, { headers: { cookie } })).text();
  await (
    await readyRoll(clientOf(server, cookie), characterId)
  )();
  await sleep(10_000);
  const idle = megabytesOf(server);

  const { alone, crowd } = await againstBare(server, world);
  const seen = await sightings(server, world, WATCHED);
  await server.stop();
  const [small, large] = await asItGrows(stage, lives);

  printTable([
    ['Measure', 'Measured', 'Against', 'Ratio', 'Target'],
    row('A roll against the bare mutation, alone', ms, alone[0], alone[1], atMost(1.5)),
    row('… with 50 players', rate, crowd[0], crowd[1], atLeast(0.5)),
    row('A roll against boardgame.io’s move, alone', ms, alone[0], alone[2]),
    row('… with 50 players', rate, crowd[0], crowd[2]),
    row('The GM sees it against the player, 95th percentile', ms, seen.gm, seen.player, atMost(2)),
    row('A roll among 100,000 characters against 1,000', ms, large, small, atMost(1.2)),
    ['Idle memory', `${figure(idle)} MB`, '', '', `under 250 MB: ${verdict(idle < 250)}`],
  ]);
});
