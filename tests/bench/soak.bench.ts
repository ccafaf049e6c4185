// Fifty players make characters without rest, and the server's memory is read as they do. `--minutes N` shortens it.
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { Playing } from '../api/support/play';
import { openPage } from './support/browser';
import { figure, printTable, quantile } from './support/measure';
import { megabytesOf, onStage } from './support/stage';
import { makeWorld } from './support/world';

const { minutes } = parseArgs({ options: { minutes: { type: 'string', default: '10' } } }).values;
const STRETCHES = 5;
const READINGS = 20;
/** The last stretch may stand this much above the second. The first is for filling the caches. */
const TOLERANCE = 1.1;
/** Between a player's commands. It leaves the server short of its limit, where a queue would be what grows. */
const PAUSE_MS = 1_000;

const run = { going: true, commands: 0 };

/** Reads each changed character again, as an open page does, unless it has the new entries already. */
async function watch(page) {
  const { client, held, changes } = page;
  const news = changes();
  while (run.going) {
    const { value: [{ characterId, head }] = [{}] } = await Promise.race([news.next(), run.over]);
    await page.command;
    if (characterId && held.get(characterId)?.ledger.at(-1).hash !== head)
      await client.character.get.query({ characterId });
  }
}

async function play(page, campaignId) {
  const { client } = page;
  const api = {
    campaign: { get: client.campaign.get.query },
    character: {
      get: client.character.get.query,
      ...Object.fromEntries(['start', 'roll', 'answer'].map((name) => [name, client.character[name].mutate])),
    },
  };
  for (let character; run.going; run.commands++) {
    await sleep(Math.random() * 2 * PAUSE_MS);
    page.command = character?.view.turn ? character.next() : Playing.start({ api }, campaignId);
    character = await page.command;
  }
}

async function readMemory(server) {
  const stretches = [];
  while (stretches.length < STRETCHES) {
    const readings = [];
    while (readings.length < READINGS) {
      await sleep((minutes * 60_000) / STRETCHES / READINGS);
      readings.push(megabytesOf(server));
    }
    stretches.push({ commands: run.commands, median: quantile(readings, 0.5), most: Math.max(...readings) });
  }
  return stretches;
}

await onStage(async ({ folder, serve }) => {
  const { players } = await makeWorld(folder);
  const server = await serve(folder);
  const memory = readMemory(server).finally(() => (run.going = false));
  run.over = memory;
  const people = [...players, ...[...new Set(players.map(({ gm }) => gm))].map((id) => ({ id }))];
  await Promise.all(
    people.map(async ({ id, campaignId }) => {
      const page = await openPage(server, id);
      await Promise.all([watch(page), campaignId && play(page, campaignId)]);
    }),
  );

  const stretches = await memory;
  printTable([
    ['To minute', 'Commands so far', 'Median memory', 'Most'],
    ...stretches.map(({ commands, median, most }, place) => [
      figure((minutes * (place + 1)) / STRETCHES, 1),
      figure(commands),
      `${figure(median)} MB`,
      `${figure(most)} MB`,
    ]),
  ]);
  const growth = stretches.at(-1).median / stretches[1].median;
  const verdict = growth <= TOLERANCE ? 'met' : 'missed';
  console.log(
    `The last row against the second: ${figure(growth, 2)}. Target: at most ${TOLERANCE}, ${verdict}.`,
  );
});
