import { describe, expect, it } from 'vitest';
import { check } from '@/tests/engine/support/forge';
import { makeCampaign, makeUser } from '../support/people';
import { makeScene, newNonce } from '../support/play';
import { testServer } from '../support/server';

const server = testServer();

const twenty = (call) => Promise.all(Array.from({ length: 20 }, (_, index) => call(index)));
const inTime = (outcomes) => outcomes.filter(({ stale }) => !stale);

/** The entries that have been added since the player last looked, from a file that must verify. */
async function added({ gm, character, characterId }) {
  const file = await gm.api.character.file({ characterId });
  expect(check(file).result).toBe('verified');
  return file.ledger.slice(character.view.ledger.length);
}

const kindsAdded = async (scene) => (await added(scene)).map(({ kind }) => kind);

describe('twenty at once', () => {
  it('make one roll of identical commands, and each caller sees it', async () => {
    const scene = await makeScene(server, 'child');
    const input = scene.character.rollInput();
    const outcomes = await twenty(() => scene.owner.api.character.roll(input));
    const entries = await added(scene);
    expect(entries).toMatchObject([{ kind: 'roll', step: 'early-education/count', nonce: input.nonce }]);
    expect(inTime(outcomes)).toHaveLength(1);
    for (const { character } of outcomes) expect(character.ledger.at(-1)).toEqual(entries[0]);
  });

  it('make one batch of commands with different nonces', async () => {
    const scene = await makeScene(server, 'rolled');
    const { turn } = scene.character.view;
    const inputs = Array.from({ length: 20 }, () => scene.character.rollInput());
    const outcomes = await twenty((index) => scene.owner.api.character.roll(inputs[index]));
    expect(inTime(outcomes)).toHaveLength(1);
    const { nonce } = inputs[outcomes.findIndex(({ stale }) => !stale)];
    expect(await added(scene)).toMatchObject(turn.rolls.map(({ step }) => ({ step, nonce })));
  });

  it('start one character', async () => {
    const { campaignId, owner } = await makeCampaign(server);
    const started = await twenty(() => owner.api.character.start({ campaignId, attempt: 1 }));
    expect(new Set(started.map(({ id }) => id)).size).toBe(1);
    expect((await owner.api.character.list({ campaignId })).items).toMatchObject([{ id: started[0].id }]);
    expect((await owner.api.campaign.get({ campaignId })).me.attempts).toBe(1);
  });

  it('seat one member', async () => {
    const { campaignId, token, gm } = await makeCampaign(server);
    const guest = await makeUser(server, 'Guest');
    await twenty(() => guest.api.invite.accept({ token }));
    const { members } = await gm.api.campaign.get({ campaignId });
    expect(members.filter(({ name }) => name === 'Guest')).toHaveLength(1);
  });

  const verdict = (procedure, kind, more) => (scene) =>
    scene.gm.api.review[procedure]({ ...scene.character.verdictInput(kind), ...more });
  const command = (procedure, input) => (scene) =>
    scene.owner.api.character[procedure]({ characterId: scene.characterId, ...input });

  it.each([
    ['answer', 'begun', command('answer', { step: 'species', value: 'human' })],
    ['undo', 'child', command('undo', { target: 3 })],
    ['submit', 'complete', command('submit')],
    ['abandon', 'begun', command('abandon')],
    ['approve-roll', 'rolled', verdict('approveRoll', 'roll')],
    ['reject-roll', 'rolled', verdict('rejectRoll', 'roll', { reason: 'Cocked' })],
    ['approve', 'submitted', verdict('approve', 'submit')],
    ['return', 'submitted', verdict('return', 'submit', { reason: 'No name' })],
  ])('make one %s', async (kind, stage, send) => {
    const scene = await makeScene(server, stage);
    expect(inTime(await twenty(() => send(scene)))).toHaveLength(1);
    expect(await kindsAdded(scene)).toEqual([kind]);
  });
});

it('takes one of two verdicts that contradict each other', async () => {
  const scene = await makeScene(server, 'submitted');
  const input = scene.character.verdictInput('submit');
  const { review } = scene.gm.api;
  const outcomes = await Promise.all([review.approve(input), review.return({ ...input, reason: 'No' })]);
  expect(inTime(outcomes)).toHaveLength(1);
  expect(await kindsAdded(scene)).toEqual([outcomes[0].stale ? 'return' : 'approve']);
});

describe('a GM and a player at work together', () => {
  it('lets a roll through, although an approval came after the player looked', async () => {
    const { character, gm, owner } = await makeScene(server, 'rolled');
    await gm.api.review.approveRoll(character.verdictInput('roll'));
    const outcome = await owner.api.character.roll(character.rollInput());
    expect(outcome.stale).toBeUndefined();
    expect(outcome.character.ledger[6]).toMatchObject({ kind: 'roll', step: 'early-education/1' });
  });

  it('lets an answer and its undo through, each after an approval', async () => {
    const { character, gm } = await makeScene(server, 'rolled');
    await character.playTo('training');
    const [first, second] = character.ofKind('roll');
    const approve = ({ seq }) =>
      gm.api.review.approveRoll({ characterId: character.characterId, target: seq });
    const seen = character.view.ledger.length;
    await approve(first);
    await character.answer();
    await approve(second);
    await character.send('undo', { target: character.view.undo.seq });
    const kinds = character.view.ledger.slice(seen).map(({ kind }) => kind);
    expect(kinds).toEqual(['approve-roll', 'answer', 'approve-roll', 'undo']);
  });

  it.each([
    ['approveRoll', 'approve-roll', {}],
    ['rejectRoll', 'reject-roll', { reason: 'Cocked' }],
  ])('lets %s through, although the player has since finished', async (procedure, kind, more) => {
    const { character, gm } = await makeScene(server, 'rolled');
    const input = character.verdictInput('roll');
    await character.playTo();
    await character.send('submit');
    const outcome = await gm.api.review[procedure]({ ...input, ...more });
    expect(outcome.stale).toBeUndefined();
    expect(outcome.character.ledger.at(-1)).toMatchObject({ kind, target: input.target });
  });

  it('takes a roll and an approval that arrive together', async () => {
    const scene = await makeScene(server, 'rolled');
    const { character, gm, owner } = scene;
    const outcomes = await Promise.all([
      owner.api.character.roll(character.rollInput()),
      gm.api.review.approveRoll(character.verdictInput('roll')),
    ]);
    expect(inTime(outcomes)).toHaveLength(2);
    const rolls = character.view.turn.rolls.map(() => 'roll');
    expect((await kindsAdded(scene)).sort()).toEqual(['approve-roll', ...rolls]);
  });

  it('does not let a late retry spend the fresh roll that a rejection grants', async () => {
    const { character, gm, owner } = await makeScene(server, 'child');
    const input = character.rollInput();
    await character.send('roll', input);
    await gm.api.review.rejectRoll({ ...character.verdictInput('roll'), reason: 'Cocked' });
    const retry = await owner.api.character.roll({ ...input, nonce: newNonce() });
    expect(retry.stale).toBeDefined();
    expect(retry.character.turn.step).toBe(input.step);
    expect(retry.character.ledger.at(-1).kind).toBe('reject-roll');
  });
});
