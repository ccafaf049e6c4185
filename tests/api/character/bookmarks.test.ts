import { createTRPCClient } from '@trpc/client';
import { observable } from '@trpc/server/observable';
import { expect, it } from 'vitest';
import { abridgedLink } from '@/app/_features/client/abridged-link';
import { auditLedger } from '@/lib/ledger/audit';
import { makeScene } from '../support/play';
import { testServer } from '../support/server';

const server = testServer();

const asJson = (value) => JSON.parse(JSON.stringify(value));

/** A page's client, with what has crossed the wire to it. */
function pageOf(person, characterId) {
  const replies = [];
  let held;
  const wire =
    () =>
    ({ op: { path, input } }) =>
      observable((observer) => {
        const [router, name] = path.split('.');
        person.api[router][name](input).then((reply) => {
          replies.push(asJson(reply.character ?? reply));
          const data = asJson(reply);
          observer.next({ result: { data } });
          held = data.character ?? data;
          observer.complete();
        }, observer.error);
      });
  const client = createTRPCClient({ links: [abridgedLink(() => held), wire] });
  return {
    client,
    read: () => client.character.get.query({ characterId }),
    sent: () => replies.at(-1).ledger.map(({ seq }) => seq),
    whole: async () => asJson(await person.api.character.get({ characterId })),
  };
}

it('sends a page only the entries that it lacks, and gives it the whole character', async () => {
  const { gm, owner, character, characterId } = await makeScene(server, 'rolled');
  const [players, gms] = [pageOf(owner, characterId), pageOf(gm, characterId)];
  await Promise.all([players.read(), gms.read()]);
  expect(players.sent()).toEqual([0, 1, 2, 3, 4]);

  const outcome = await players.client.character.roll.mutate(character.rollInput());
  expect(players.sent()).toEqual([5, 6]);
  expect(outcome.character).toEqual(await players.whole());
  expect(await gms.read()).toEqual(await gms.whole());
  expect(gms.sent()).toEqual([5, 6]);
  expect(await gms.read()).toEqual(await gms.whole());
  expect(gms.sent()).toEqual([]);
});

it('sends an old line again once a verdict has changed it', async () => {
  const { gm, owner, character, characterId } = await makeScene(server, 'rolled');
  const page = pageOf(owner, characterId);
  await page.read();
  await gm.api.review.rejectRoll({ ...character.verdictInput('roll'), reason: 'Cocked' });
  expect((await page.read()).log[4]).toMatchObject({ fate: 'rejected', reason: 'Cocked' });
});

it('shows a row edited in the database to a page that has the true one', async () => {
  const { gm, owner, character, characterId } = await makeScene(server, 'rolled');
  const pages = [pageOf(owner, characterId), pageOf(gm, characterId)];
  for (const page of pages) await page.read();
  await server.db.entry.update({
    where: { ledgerId_seq: { ledgerId: characterId, seq: 2 } },
    data: { json: JSON.stringify({ ...character.view.ledger[2], prev: '1'.repeat(64) }) },
  });
  for (const page of pages) expect(auditLedger((await page.read()).ledger)).toMatchObject({ seq: 2 });
});

it.each(['', 'nonsense', '3.other', `${'9'.repeat(40)}.x`])('ignores the bookmark "%s"', async (bookmark) => {
  const { owner, character, characterId } = await makeScene(server, 'rolled');
  expect(await owner.api.character.get({ characterId, bookmark })).toEqual(character.view);
});
