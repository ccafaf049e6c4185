import { setTimeout as sleep } from 'node:timers/promises';
import { openPage, readyRoll } from './browser';
import { quantile } from './measure';

/** Does what a character's page does on news of it. Its own roll's reply spares it reading the character. */
async function follow({ client, changes }, characterId, ownRoll = undefined) {
  for await (const [change] of changes()) if (change.characterId === characterId) break;
  const [character] = await Promise.all([
    ownRoll ?? client.character.get.query({ characterId }),
    client.inbox.counts.query(),
  ]);
  return character;
}

/** The 95th percentile of the time from a click until the player's page has the roll, and until the GM's has. */
export async function sightings(server, { players, bystanders }, samples) {
  const pages = new Map();
  for (const id of new Set([...players.flatMap(({ id, gm }) => [id, gm]), ...bystanders]))
    pages.set(id, await openPage(server, id));
  console.log(`${pages.size} sockets open`);

  const times = [];
  for (let sample = 0; sample < samples; sample++) {
    const { id, gm: gmId, characters } = players[sample % players.length];
    const [player, gm, characterId] = [pages.get(id), pages.get(gmId), characters.pop()];
    await gm.client.character.get.query({ characterId });
    const roll = await readyRoll(player.client, characterId);
    await sleep(5);
    const start = performance.now();
    const timed = ({ ledger }) => ({ head: ledger.at(-1).hash, time: performance.now() - start });
    const rolled = roll();
    const [theirs, gms] = await Promise.all([
      rolled.then(timed),
      follow(gm, characterId).then(timed),
      follow(player, characterId, rolled),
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
