// How long one heavy request holds other people up. docs/performance.md has the method.
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { apiAt } from '../hosting/support/http';
import { CASES, makeHeavyWorld } from './support/heavy';
import { figure, printTable, quantile } from './support/measure';
import { cookieOf, onStage } from './support/stage';

const TARGET_MS = 250;
/** Keeps the bystander within an account's rate of queries. */
const PAUSE_MS = 10;

const { values: options } = parseArgs({
  options: { only: { type: 'string', default: '' }, rounds: { type: 'string', default: '3' } },
});

async function personAt(server, { id }) {
  const cookie = await cookieOf(id);
  async function fetched(path) {
    const response = await fetch(server.origin + path, { headers: { cookie } });
    if (!response.ok) throw new Error(`${path}: ${response.status} ${await response.text()}`);
    await response.arrayBuffer();
  }
  return { api: apiAt(server, cookie), fetched };
}

/** Has the bystander read their own campaign over and over while the work goes on. */
async function watch(look, work) {
  let longest = 0;
  let took;
  const began = performance.now();
  const working = work().finally(() => (took = performance.now() - began));
  working.catch(() => undefined);
  while (took === undefined) {
    const asked = performance.now();
    await look();
    longest = Math.max(longest, performance.now() - asked);
    await sleep(PAUSE_MS);
  }
  await working;
  return { longest, took };
}

await onStage(async ({ folder, serve }) => {
  const data = join(folder, 'data');
  const world = await makeHeavyWorld(data);
  const rows = [];
  for (const [name, prepare] of Object.entries(CASES).filter(([each]) => each.includes(options.only))) {
    const samples = [];
    for (let round = 0; round < Number(options.rounds); round++) {
      // A new process has nothing in its caches.
      const server = await serve(data);
      const { api } = await personAt(server, world.bystander);
      const look = () => api.campaign.get({ campaignId: world.bystander.campaignId });
      for (let warmed = 0; warmed < 50; warmed++) await look();
      samples.push(await watch(look, await prepare(await personAt(server, world.gm), world)));
      await server.stop();
    }
    console.error(`Measured: ${name}`);
    const all = (key) => samples.map((sample) => sample[key]);
    rows.push([name, quantile(all('took'), 0.5), quantile(all('longest'), 0.5), quantile(all('longest'), 1)]);
  }
  printTable([
    ['Request', 'Takes, ms', 'Longest wait of another, ms', 'In the worst round'],
    ...rows.map(([name, ...times]) => [name, ...times.map((time) => figure(time))]),
  ]);
  const missed = rows.filter(([, , longest]) => longest > TARGET_MS).map(([name]) => name);
  console.log(`Target: about ${TARGET_MS} ms. Missed by: ${missed.join('; ') || 'none'}.`);
});
