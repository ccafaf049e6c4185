import { expect, it } from 'vitest';
import { refusalOf } from '../support/checks';
import { makeMove } from '../support/moves';
import { makeScene } from '../support/play';
import { testServer } from '../support/server';
import { tamper } from '../support/tamper';

const server = testServer();

async function versionOf(character) {
  const { seq, hash } = (await character.reload()).view.ledger.at(-1);
  return { characterId: character.characterId, seq, hash };
}

const ask = (...versions) =>
  Promise.all(versions.map(async (version) => (await server.caller(null).audit.standing(version)).standing));

it('follows a character from draft to retirement', async () => {
  const { gm, character, characterId } = await makeScene(server, 'rolled');
  const early = await versionOf(character);
  expect(await server.caller(null).audit.standing(early)).toEqual({ standing: 'unapproved' });

  const submitted = await versionOf(await (await character.playTo()).send('submit'));
  expect(await ask(early, submitted)).toEqual(['superseded', 'unapproved']);

  await gm.api.review.approve(character.verdictInput('submit'));
  const approved = await versionOf(character);
  expect(await ask(early, submitted, approved)).toEqual(['superseded', 'approved', 'approved']);

  const [{ id, value, min, max }] = await gm.api.review.adjustable({ characterId });
  await gm.api.review.adjust({ characterId, id, value: value === max ? min : max, reason: 'A gift' });
  const adjusted = await versionOf(character);
  expect(await ask(approved, adjusted)).toEqual(['superseded', 'approved']);

  const retired = await versionOf(await character.send('retire'));
  expect(await ask(approved, adjusted, retired)).toEqual(['superseded', 'unapproved', 'unapproved']);

  await gm.api.review.reinstate({ characterId });
  await gm.api.review.handOver({ characterId, to: character.ofKind('approve')[0].by });
  expect(await ask(adjusted)).toEqual(['approved']);
});

it('does not know a wrong id, number or hash, or a ledger for play', async () => {
  const { gm, campaignId, character } = await makeScene(server, 'rolled');
  const version = await versionOf(character);
  const { ledgerId, entries } = await makeMove(gm, campaignId, 'plain', { notation: 'd6' });
  const wrong = [
    { characterId: 'nobody' },
    { seq: 3 },
    { seq: 2 ** 31 - 1 },
    { hash: 'ab'.repeat(32) },
    { hash: character.view.ledger[4].prev },
    { characterId: ledgerId, seq: 0, hash: entries[0].hash },
  ];
  expect(await ask(...wrong.map((change) => ({ ...version, ...change })))).toEqual(
    wrong.map(() => 'unknown'),
  );
  expect(await refusalOf(server, () => ask({ ...version, hash: 'abc' }))).toBe(
    'A hash is 64 lower-case hex digits.',
  );
});

it.each([
  ['changed', (json) => json.replace(/"at":"\d/, '"at":"1')],
  ['cut short', () => '{"cut'],
])('vouches for nothing in a ledger with an entry that is %s', async (_, change) => {
  const { character, characterId } = await makeScene(server, 'rolled');
  const version = await versionOf(character);
  await tamper(server, characterId, 1, change);
  expect(await ask(version)).toEqual(['unknown']);
});
