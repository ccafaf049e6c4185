import { setTimeout as sleep } from 'node:timers/promises';
import { openStream } from '../../hosting/support/http';
import { clientOf, readyRoll } from './browser';
import { quantile } from './measure';
import { cookieOf } from './stage';

/** A signed-in browser, with its live stream open. */
export async function openBrowser(server, userId) {
  const cookie = await cookieOf(userId);
  const nextChange = await openStream(server, { cookie });
  await nextChange();
  const page = clientOf(server, cookie, { batched: true });
  return {
    page,
    /** Does what a character's page does on news of it. Resolves to the character that the page then has. */
    async follow(characterId) {
      while ((await nextChange()).characterId !== characterId);
      const [character] = await Promise.all([
        page.character.get.query({ characterId }),
        page.inbox.counts.query(),
      ]);
      return character;
    },
  };
}

/** Everyone's browser, by their id. */
export async function openBrowsers(server, { players, bystanders }) {
  const browsers = new Map();
  for (const id of new Set([...players.flatMap(({ id, gm }) => [id, gm]), ...bystanders]))
    browsers.set(id, await openBrowser(server, id));
  return browsers;
}

/** The 95th percentile of the time from a click until the player's page has the roll, and until the GM's has. */
export async function sightings(server, world, samples) {
  const browsers = await openBrowsers(server, world);
  console.log(`${browsers.size} streams open`);
  const times = [];
  for (let sample = 0; sample < samples; sample++) {
    const { id, gm: gmId, characters } = world.players[sample % world.players.length];
    const [player, gm, characterId] = [browsers.get(id), browsers.get(gmId), characters.pop()];
    await gm.page.character.get.query({ characterId });
    const roll = await readyRoll(player.page, characterId);
    await sleep(5);
    const start = performance.now();
    const timed = ({ ledger }) => ({ head: ledger.at(-1).hash, time: performance.now() - start });
    const [theirs, gms] = await Promise.all([
      roll().then(timed),
      gm.follow(characterId).then(timed),
      player.follow(characterId),
    ]);
    if (gms.head !== theirs.head) throw new Error('The GM was told of a roll, and did not find it');
    times.push({ player: theirs.time, gm: gms.time });
  }
  const p95 = (who) =>
    quantile(
      times.map((time) => time[who]),
      0.95,
    );
  return { player: p95('player'), gm: p95('gm') };
}
