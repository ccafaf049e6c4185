// A roll over HTTP, how soon the GM sees one, and what a server's size costs, on the production build. docs/performance.md has the method.
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { bareMutations, httpClientOf, readyRoll } from './support/browser';
import { figure, printTable } from './support/measure';
import {
  ALONE,
  atLeast,
  atMost,
  charactersFor,
  HEADINGS,
  latencies,
  ms,
  rate,
  rollsOf,
  row,
  throughputs,
  TRIAL,
  verdict,
} from './support/rolls';
import { sightings } from './support/sightings';
import { cookieOf, megabytesOf, onStage } from './support/stage';
import { fillTo, lateLives, makeWorld } from './support/world';

const WATCHED = TRIAL ? 20 : 300;
const GROWTH = TRIAL ? ALONE : { warmUp: 200, rounds: 300 };
const SIZES = [1_000, TRIAL ? 2_000 : 100_000];

const rollsOverHttp = (server, players) =>
  rollsOf(players, async (id) => httpClientOf(server, await cookieOf(id)));

async function againstBare(server, { players, quitters }) {
  const crowds = [await rollsOverHttp(server, players), quitters.map((id) => bareMutations(server, id))];
  return { crowd: await throughputs(crowds), alone: await latencies(crowds) };
}

async function asItGrows({ folder, serve }, lives) {
  const folders = [join(folder, 'small'), join(folder, 'large')];
  const { players } = await makeWorld(folders[0], { lives, each: 10 });
  cpSync(...folders, { recursive: true });
  const sizes = [await fillTo(folders[0], SIZES[0]), await fillTo(folders[1], SIZES[1])];
  for (const { characters, entries } of sizes)
    console.log(`${figure(characters)} characters, ${figure(entries)} entries`);
  const crowds = [];
  for (const data of folders) crowds.push(await rollsOverHttp(await serve(data), structuredClone(players)));
  return latencies(crowds, GROWTH);
}

await onStage(async (stage) => {
  const lives = lateLives();
  console.log(`Lives of ${lives.map(({ life }) => life.entries.length).join(', ')} entries`);
  const data = join(stage.folder, 'main');
  const each = charactersFor(ALONE.warmUp + ALONE.rounds + WATCHED);
  const world = await makeWorld(data, { lives, each });
  const server = await stage.serve(data);

  // A server that has served nothing has yet to load most of its code.
  const [{ id, characters }] = world.players;
  const [cookie, characterId] = [await cookieOf(id), characters.pop()];
  await (await fetch(`${server.origin}/characters/${characterId}`, { headers: { cookie } })).text();
  await (
    await readyRoll(httpClientOf(server, cookie), characterId)
  )();
  await sleep(10_000);
  const idle = megabytesOf(server);

  const { alone, crowd } = await againstBare(server, world);
  const seen = await sightings(server, world, WATCHED);
  await server.stop();
  const [small, large] = await asItGrows(stage, lives);

  printTable([
    HEADINGS,
    row('A roll against the bare mutation, over HTTP', ms, alone[0], alone[1], atMost(1.5)),
    row('… with 50 players', rate, crowd[0], crowd[1], atLeast(0.5)),
    row('The GM sees it against the player, 95th percentile', ms, seen.gm, seen.player, atMost(2)),
    row(`A roll among ${figure(SIZES[1])} characters against 1,000`, ms, large, small, atMost(1.2)),
    ['Idle memory', `${figure(idle)} MB`, '', '', `under 250 MB: ${verdict(idle < 250)}`],
  ]);
});
